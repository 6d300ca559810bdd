//! Work that goes on beside the frames. It is done in short steps, and ends when its [`Worker`] is dropped.

/// Gives the result in its last step. It is made where it runs, since a script state cannot change threads.
pub(crate) type Steps<T> = Box<dyn FnMut() -> Option<T>>;

#[cfg(not(target_family = "wasm"))]
pub(crate) struct Worker<T> {
    result: std::sync::mpsc::Receiver<T>,
    _wanted: std::sync::Arc<()>,
}

#[cfg(not(target_family = "wasm"))]
impl<T: Send + 'static> Worker<T> {
    /// The main thread's, which scripts are known to fit in.
    const STACK_BYTES: usize = 8 << 20;

    pub fn start(make: impl FnOnce() -> Steps<T> + Send + 'static) -> std::io::Result<Self> {
        let ((sender, result), wanted) = (std::sync::mpsc::channel(), std::sync::Arc::new(()));
        let wish = std::sync::Arc::downgrade(&wanted);
        std::thread::Builder::new().stack_size(Self::STACK_BYTES).spawn(move || {
            let mut step = make();
            let found = std::iter::from_fn(|| (wish.strong_count() > 0).then(&mut step)).flatten().next();
            found.into_iter().for_each(|found| drop(sender.send(found)));
        })?;
        Ok(Self { result, _wanted: wanted })
    }

    pub fn poll(&mut self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

/// A page has no threads without special headers, so there each poll takes some steps.
#[cfg(target_family = "wasm")]
pub(crate) struct Worker<T>(Steps<T>);

#[cfg(target_family = "wasm")]
impl<T> Worker<T> {
    const SLICE: std::time::Duration = std::time::Duration::from_millis(6);

    pub fn start(make: impl FnOnce() -> Steps<T>) -> std::io::Result<Self> {
        Ok(Self(make()))
    }

    pub fn poll(&mut self) -> Option<T> {
        let watch = super::Stopwatch::start();
        std::iter::from_fn(|| (watch.elapsed() < Self::SLICE).then(&mut self.0)).flatten().next()
    }
}
