//! `notices` turns `cargo metadata` into licence notices. `bindings` is the part of the `wasm-bindgen` program that is
//! needed here, which builds in a fraction of the time.

#[path = "../../../crates/playproof/notices.rs"]
mod notices;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["notices"] => print!("{}", notices::notices(&serde_json::from_reader(std::io::stdin().lock())?)),
        ["bindings", wasm, folder] => {
            let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
            bindings.input_path(wasm).out_name("bindings").web(true)?.typescript(false);
            bindings.remove_name_section(true).remove_producers_section(true).generate(folder)?;
        }
        _ => return Err("usage: finish-player notices < METADATA, or finish-player bindings WASM FOLDER".into()),
    }
    Ok(())
}
