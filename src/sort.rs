//! The crate's one sort. Each type that the standard library sorts adds kilobytes of wasm.

/// Sorts pairs of numbers, by the first and then by the second.
pub(crate) fn sorted(pairs: impl Iterator<Item = (u32, u32)>) -> impl Iterator<Item = (u32, u32)> {
    let mut keys: Vec<u64> = pairs.map(|(high, low)| u64::from(high) << 32 | u64::from(low)).collect();
    radix_sort(&mut keys);
    keys.into_iter().map(|key| ((key >> 32) as u32, key as u32))
}

/// Least significant byte first. It is a tenth of the code of `sort_unstable`.
fn radix_sort(keys: &mut Vec<u64>) {
    if keys.is_sorted() {
        return;
    }
    let mut moved = vec![0; keys.len()];
    for shift in (0..64).step_by(8) {
        let digit = |key: u64| usize::from((key >> shift) as u8);
        let mut starts = [0; 257];
        for &key in keys.iter() {
            starts[digit(key) + 1] += 1;
        }
        for value in 0..256 {
            starts[value + 1] += starts[value];
        }
        for &key in keys.iter() {
            moved[starts[digit(key)]] = key;
            starts[digit(key)] += 1;
        }
        std::mem::swap(keys, &mut moved);
    }
}

#[test]
fn it_sorts_as_the_standard_library_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    for length in 0..200 {
        let mut number = || rng.u32(..) >> rng.u32(..32);
        let mut pairs: Vec<(u32, u32)> = (0..length).map(|_| (number(), number())).collect();
        let ours: Vec<(u32, u32)> = sorted(pairs.iter().copied()).collect();
        pairs.sort_unstable();
        assert_eq!(ours, pairs);
    }
}
