/** Long work that can be paused at each `yield`. It yields a way to get its result so far, which is seldom asked for. */
export type Study<Result> = Generator<() => Result, Result>;
