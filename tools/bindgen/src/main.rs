//! `bindgen WASM OUT_DIR` writes the JavaScript bindings. Unlike an installed `wasm-bindgen`, it builds in
//! seconds and always has the version in `Cargo.lock`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out] = arguments.as_slice() else { return Err("usage: bindgen WASM OUT_DIR".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("bindings").web(true)?.typescript(true).generate(out)?;
    Ok(())
}
