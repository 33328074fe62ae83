/* The sounds that come with the program, and how a kind names those that it makes. */
#pragma once

typedef enum {
  GB_NOISE_NONE,

  GB_NOISE_KNOCK,
  GB_NOISE_CLICK,
  GB_NOISE_RUBBER,
  GB_NOISE_PING,

  GB_NOISE_FLIPPER_UP,
  GB_NOISE_FLIPPER_DOWN,
  GB_NOISE_POP,
  GB_NOISE_SLING,
  GB_NOISE_PULL,
  GB_NOISE_LAUNCH,
  GB_NOISE_DROP,
  GB_NOISE_LATCH,
  GB_NOISE_TICK,
  GB_NOISE_CHIME,
  GB_NOISE_CAPTURE,
  GB_NOISE_WHOOSH,
  GB_NOISE_WARP,
  GB_NOISE_SHATTER,
  GB_NOISE_DRAIN,
  GB_NOISE_NUDGE,

  GB_NOISE_START,
  GB_NOISE_AWARD,
  GB_NOISE_FANFARE,
  GB_NOISE_WARNING,
  GB_NOISE_TILT,
  GB_NOISE_BALL_LOST,
  GB_NOISE_WIN,
  GB_NOISE_GAME_OVER,
  GB_N_NOISES,
} GbNoise;

#define GB_MAX_NOISY_TERMS 24

typedef struct {
  GbNoise impact; /* of a ball, and as loud as the ball is fast */
  GbNoise events[GB_MAX_NOISY_TERMS];
  GbNoise actions[GB_MAX_NOISY_TERMS];
} GbNoises;
