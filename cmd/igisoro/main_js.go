package main

import "github.com/igisoro/igisoro/wasm"

func main() { wasm.Run() }
