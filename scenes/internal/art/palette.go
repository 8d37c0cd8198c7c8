// Package art draws the game's pictures by code: carved wood, grey-green
// seeds, icons, and borders in the geometry of Rwandan imigongo.
package art

import "github.com/igisoro/igisoro/scenes/internal/paint"

// The palette. Cream, Muted, Gold, Green and Coral each have a contrast of at
// least 4.5 to 1 on Night, Panel and Raised, as Night has on them.
var (
	Night  = paint.Hex(0x1f1712) // the background
	Panel  = paint.Hex(0x2e231b)
	Raised = paint.Hex(0x46362b) // buttons
	Edge   = paint.Hex(0x978069) // the outlines of controls
	Cream  = paint.Hex(0xf7ecd8) // text
	Muted  = paint.Hex(0xcdbca4) // lesser text
	Gold   = paint.Hex(0xf5c04e) // the main action, and eating
	Green  = paint.Hex(0x6fe39a) // what can be played, and right answers
	Coral  = paint.Hex(0xff9b85) // errors and danger
	Ochre  = paint.Hex(0xb2412a) // the red of imigongo
)
