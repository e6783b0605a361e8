"""The desktop program: window, screens, controls, audio and saves."""
