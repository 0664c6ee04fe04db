//! `bindgen WASM OUT_DIR` writes the JavaScript bindings. Unlike an installed `wasm-bindgen`, it builds in
//! seconds and always has the version in `Cargo.lock`.

use std::error::Error;

/// Marks reference types as unused in the module's list of features, so that objects cross as table indices.
/// Node 20 can crash when it deoptimises an inlined call to a wasm function that returns an `externref`.
fn without_reference_types(mut wasm: Vec<u8>) -> Vec<u8> {
    let used = b"+\x0freference-types";
    if let Some(at) = wasm.windows(used.len()).rposition(|bytes| bytes == used) {
        wasm[at] = b'-';
    }
    wasm
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out] = arguments.as_slice() else { return Err("usage: bindgen WASM OUT_DIR".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_bytes("bindings", without_reference_types(std::fs::read(wasm)?));
    bindgen.out_name("bindings").web(true)?.typescript(true).generate(out)?;
    Ok(())
}
