/* A small additive synthesizer. Times are in seconds. */
#pragma once

#include <glib.h>

#define RATE 44100

/* What runs past the end wraps round to the start, so a track loops without a seam. */
typedef struct {
  float *samples; /* the channels take turns */
  int n_frames, n_channels;
} Track;

typedef struct {
  double ratio; /* to the note's frequency */
  double gain;
  double life; /* as a share of the note's decay */
} Partial;

typedef struct {
  double attack;
  Partial partials[5];
} Timbre;

extern const Timbre thump, wood, steel, bell, marimba, keys, bass, pad, reed;

typedef struct {
  double at;
  double pitch; /* as MIDI numbers it: 60 is middle C, and a semitone is 1 */
  double decay; /* until it is silent */
  double gain;
  double bend; /* it starts so many semitones off, and slides home */
  double pan;  /* from -1 to 1 */
} Note;

Track track_new (int n_frames, int n_channels);

void add_note (Track track, const Timbre *timbre, Note note);

/* Noise, in a band around the pitch. It swells for a share of its length. */
void add_hiss (Track track, double swell, Note note);

/* Softer each time, and from side to side in stereo. */
void add_echoes (Track track, double delay, double gain);

void normalize (Track track, double peak);
