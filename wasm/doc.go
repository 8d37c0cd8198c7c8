// Package wasm is the game's host in a web page.
//
// Its Go half, built for js/wasm, is thin: it turns the scenes' calls into
// calls on the bridge that the JavaScript in page/ sets up before the game
// starts. Whatever in a browser can throw or be missing is handled there.
package wasm
