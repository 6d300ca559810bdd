//! The editor, used through its controls with no window and no graphics device.

mod desk;
mod files;
