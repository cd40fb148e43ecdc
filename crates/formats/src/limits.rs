/// The most bytes that [`read`](crate::read) takes, and so the most that any writer gives: 128 MiB.
pub const MAX_BYTES: usize = 128 << 20;
