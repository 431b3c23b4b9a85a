/** What the public API has of this part. */
export type { WeatherDef, WeatherLook } from "./content.ts";
export { describeWeather } from "./describe_weather.ts";
export type { SkyView } from "./mod.ts";
