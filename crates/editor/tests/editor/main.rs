//! The editor, used through its controls with no window and no graphics device.

mod arena;
mod arranging;
mod debugging;
mod desk;
mod files;
mod inspecting;
mod kills;
mod layering;
mod on_disk;
mod painting;
mod playing;
mod proving;
mod recovering;
mod selecting;
mod sharing;
mod undoing;
mod viewing;
mod workspace;
mod exchanging;
mod mapping;
mod renaming;
mod starting;
mod tilesets;
