// Igisoro is Rwanda's sowing game, in a desktop window or, built for js/wasm,
// in a web page. Run it with --help for its flags.
package main
