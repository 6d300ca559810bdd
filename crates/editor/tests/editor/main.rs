//! The editor, used through its controls with no window and no graphics device.

mod arena;
mod arranging;
mod building;
mod debugging;
mod desk;
mod exchanging;
mod files;
mod inspecting;
mod kills;
mod layering;
mod mapping;
mod on_disk;
mod painting;
mod playing;
mod proving;
mod recovering;
mod renaming;
mod selecting;
mod sharing;
mod starting;
mod tilesets;
mod undoing;
mod viewing;
mod workspace;
