#!/bin/sh
# Runs a test on a session bus of its own, and keeps what the bus's services print out of its results.
exec dbus-run-session -- sh -c 'exec "$@" >&3' sh "$@" 3>&1 >&2
