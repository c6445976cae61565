//! Short codes that stand for some content: packs, banks and exercises.

use sha2::{Digest, Sha256};

/// Without vowels a code spells no word, and none of these is mistaken for another.
const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";

/// A code of up to 32 characters.
pub fn code(content: impl AsRef<[u8]>, length: usize) -> String {
    let letter = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
    Sha256::digest(content).iter().take(length).map(letter).collect()
}
