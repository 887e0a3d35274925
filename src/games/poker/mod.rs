//! Five-card draw.
