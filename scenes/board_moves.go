package scenes

import (
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// moveList is the moves shown so far, worded once and drawn as one node: a game
// has up to 300 of them, and the board is rebuilt many times a move.
type moveList struct {
	made   moveListKey
	rows   [][2]listedMove
	spoken string
}

type moveListKey struct {
	moves    int
	position game.Position
	veiled   [2]bool
	language string
}

type listedMove struct{ move, eaten string }

func (b *boardScene) moveList() *ui.Node {
	const rowHeight = 26
	b.listMoves()
	rows := b.moves.rows
	if len(rows) == 0 {
		return ui.Column(ui.Note(b.t("moves.none")).Pad(4, 4))
	}
	list := ui.Custom(host.Node{ID: "moves.list", Role: host.Text, Name: b.moves.spoken}, func(c *paint.Canvas, n *ui.Node, _ ui.State) {
		for i, row := range rows {
			if line := (paint.Rect{X: n.Bounds.X, Y: n.Bounds.Y + float32(i)*rowHeight, W: n.Bounds.W, H: rowHeight}); c.Shows(line) {
				drawMoveRow(c, line, i+1, row)
			}
		}
	}).Height(rowHeight * float32(len(rows)))
	return ui.Scroll("moves.scroll", b.t("moves"), list).FollowEnd()
}

func drawMoveRow(c *paint.Canvas, line paint.Rect, number int, row [2]listedMove) {
	const numberWidth = 32
	font, small := paint.Font{Size: 16}, paint.Font{Size: 13}
	c.Text(strconv.Itoa(number), small, line, paint.Left, art.Muted)
	width := (line.W - numberWidth) / 2
	for i, cell := range row {
		at := line.Moved(numberWidth+float32(i)*width, 0)
		c.Text(cell.move, font, at, paint.Left, art.Cream)
		if x := font.Width(cell.move) + 6; x+small.Width(cell.eaten) <= width {
			c.Text(cell.eaten, small, at.Moved(x, 1), paint.Left, art.Gold)
		}
	}
}

// listMoves brings the list up to date. A move is listed once it has been sown.
func (b *boardScene) listMoves() {
	const longest = 5 // letters of a move that fit a column
	g, count := b.match.record(), b.shown
	if b.board.Sowing() && b.turn == nil {
		count--
	}
	count = max(0, min(count, g.Len()))
	key := moveListKey{count, g.At(count), [2]bool{b.match.seat(game.First).veiled, b.match.seat(game.Second).veiled}, b.words.Code()}
	if key == b.moves.made {
		return
	}
	b.moves = moveList{made: key}
	var spoken []string
	for i := range count {
		move, outcome := g.Move(i)
		mover, cell := g.At(i).Mover(), listedMove{move: move.String()}
		if len(cell.move) > longest {
			cell.move = cell.move[:longest-1] + "…"
		}
		if outcome.Eaten > 0 {
			cell.eaten = b.t("moves.ate", "n", outcome.Eaten)
		}
		if key.veiled[mover] {
			cell = listedMove{move: "?"}
		}
		if mover == game.First || i == 0 {
			b.moves.rows = append(b.moves.rows, [2]listedMove{})
		}
		b.moves.rows[len(b.moves.rows)-1][mover] = cell
		spoken = append(spoken, strings.TrimSpace(cell.move+" "+cell.eaten))
	}
	b.moves.spoken = strings.Join(spoken, ", ")
}
