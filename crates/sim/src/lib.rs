//! The simulation: the state, and the one function that moves it on.
