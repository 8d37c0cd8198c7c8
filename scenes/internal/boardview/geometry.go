package boardview

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

const (
	columns, rows = 8, 4

	// A board's height is its four rows and this many column widths more: the
	// margins, the groove between the sides, and the slab's thickness.
	frame     = 0.62
	groove    = 0.16
	thickness = 0.08

	// On a narrow screen the rows grow up to this much higher than the columns
	// are wide, which makes room for the numbers above large pits.
	tallestRow, tallRow = 1.5, 1.22
	narrow              = 560
)

// Spot is one of the 32 pits.
type Spot struct {
	Player game.Player
	Pit    game.Pit
}

// Across returns the two pits that face an inner pit.
func (s Spot) Across() (inner, outer Spot) {
	innerPit, outerPit := s.Pit.Facing()
	return Spot{s.Player.Opponent(), innerPit}, Spot{s.Player.Opponent(), outerPit}
}

// Cell returns the spot's column and row, from the top left, as near sees them.
func (s Spot) Cell(near game.Player) (column, row int) {
	column, row = int(s.Pit)-1, 3
	if s.Pit.Inner() {
		column, row = game.Pits-int(s.Pit), 2
	}
	if s.Player != near {
		return columns - 1 - column, rows - 1 - row
	}
	return column, row
}

// SpotAt is the inverse of [Spot.Cell].
func SpotAt(column, row int, near game.Player) Spot {
	if row < rows/2 {
		return SpotAt(columns-1-column, rows-1-row, near.Opponent())
	}
	if row == 2 {
		return Spot{near, game.Pit(game.Pits - column)}
	}
	return Spot{near, game.Pit(column + 1)}
}

// geometry is where the board's parts are on screen.
type geometry struct {
	slab       paint.Rect
	cellW      float32
	cellH      float32
	radius     float32 // of a pit
	numbersTop bool    // numbers stand above the pits, not in their cells' corners
}

// proportions returns a board's width, and the highest that its rows may be,
// both in column widths.
func proportions(width float32) (span, rowHeight float32) {
	if width < narrow {
		return columns + 0.16, tallestRow
	}
	return columns + 0.4, 1.06
}

// Height returns the height that a board of the given width likes to have.
func Height(width float32) float32 {
	span, rowHeight := proportions(width)
	return width / span * (rows*rowHeight + frame)
}

// FlatHeight returns the least height at which a board fills the given width.
func FlatHeight(width float32) float32 {
	span, _ := proportions(width)
	return width / span * (rows + frame)
}

// fit returns the largest board that fits in the middle of r.
func fit(r paint.Rect) geometry {
	span, rowHeight := proportions(r.W)
	var g geometry
	g.cellW = max(1, min(r.W/span, r.H/(rows+frame)))
	g.cellH = max(1, min(g.cellW*rowHeight, (r.H-frame*g.cellW)/rows))
	g.slab = paint.Around(r.Center().Add(0, -thickness*g.cellW/2), g.cellW*span, rows*g.cellH+(frame-thickness)*g.cellW)
	g.radius, g.numbersTop = 0.405*g.cellW, g.cellH >= tallRow*g.cellW
	if g.numbersTop {
		g.radius = 0.462 * g.cellW
	}
	return g
}

// follow returns where a point on the board was is on this one.
func (g geometry) follow(was geometry, p paint.Point) paint.Point {
	return paint.Point{
		X: g.slab.X + (p.X-was.slab.X)*g.slab.W/max(1, was.slab.W),
		Y: g.slab.Y + (p.Y-was.slab.Y)*g.slab.H/max(1, was.slab.H),
	}
}

// cell returns the area in which a tap counts for a pit.
func (g geometry) cell(column, row int) paint.Rect {
	middle := g.slab.Center()
	y := middle.Y + float32(row-rows/2)*g.cellH + groove/2*g.cellW
	if row < rows/2 {
		y -= groove * g.cellW
	}
	return paint.Rect{X: middle.X + float32(column-columns/2)*g.cellW, Y: y, W: g.cellW, H: g.cellH}
}

func (g geometry) center(column, row int) paint.Point {
	center := g.cell(column, row).Center()
	if g.numbersTop {
		center.Y += 0.085 * g.cellW
	}
	return center
}

func (g geometry) seedRadius() float32 { return 0.205 * g.radius }

// slots are the places of a pit's seeds in the order they arrive, in pit radii
// from its centre: twelve packed side by side so that they can be counted, then
// further layers on top. A seed never moves when another joins it.
var slots = func() (slots [game.TotalSeeds]paint.Point) {
	type place struct{ distance, turns float32 }
	layer := [...]place{
		{0.26, 0.583}, {0.26, 0.917}, {0.26, 0.25}, {0.51, 0.75}, {0.51, 0.417}, {0.51, 0.083},
		{0.67, 0.636}, {0.67, 0.864}, {0.67, 0.303}, {0.67, 0.53}, {0.67, 0.97}, {0.67, 0.197},
	}
	for i := range slots {
		at, height := layer[i%len(layer)], float32(i/len(layer))
		distance := at.distance * (1 - 0.09*height + 0.08*art.Scatter(uint32(i), 9))
		sin, cos := paint.SinCos(at.turns + 0.14*height + 0.02*art.Scatter(uint32(i), 8))
		slots[i] = paint.Point{X: distance * cos, Y: distance * sin}
	}
	return slots
}()

// slot returns the place of seed i in a heap at center, turned by salt so that
// no two pits look alike.
func (g geometry) slot(center paint.Point, i, salt int) paint.Point {
	x, y := slots[i].X*g.radius, slots[i].Y*g.radius
	if salt&1 != 0 {
		x, y = y, x
	}
	if salt&2 != 0 {
		x = -x
	}
	if salt&4 != 0 {
		y = -y
	}
	return center.Add(x-0.03*g.radius, y-0.03*g.radius)
}
