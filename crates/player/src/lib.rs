//! The game alone: its window, input devices and the passage from level to level.
