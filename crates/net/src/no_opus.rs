//! A browser has no network play, so its player leaves Opus out. These have its shape, and cannot be made.

pub struct Error;
pub enum Encoder {}
pub enum Decoder {}

pub enum Application {
    Voip,
}

pub enum Bitrate {
    Bits(#[allow(dead_code)] i32),
}

pub enum Channels {
    Mono,
}

impl Encoder {
    pub fn new(_: u32, _: Channels, _: Application) -> Result<Self, Error> {
        Err(Error)
    }

    pub fn set_bitrate(&mut self, _: Bitrate) -> Result<(), Error> {
        match *self {}
    }

    pub fn set_inband_fec(&mut self, _: bool) -> Result<(), Error> {
        match *self {}
    }

    pub fn set_packet_loss_perc(&mut self, _: i32) -> Result<(), Error> {
        match *self {}
    }

    pub fn encode_vec_float(&mut self, _: &[f32], _: usize) -> Result<Vec<u8>, Error> {
        match *self {}
    }
}

impl Decoder {
    pub fn new(_: u32, _: Channels) -> Result<Self, Error> {
        Err(Error)
    }

    pub fn decode_float(&mut self, _: &[u8], _: &mut [f32], _: bool) -> Result<usize, Error> {
        match *self {}
    }
}
