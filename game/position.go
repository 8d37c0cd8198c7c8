package game

// The board's measures, and the two house rules that make every game finite.
const (
	Pits       = 16   // pits in one player's loop
	TotalSeeds = 64   // seeds on the board, always
	MaxMoves   = 300  // moves, both players' together, after which seeds are counted
	MaxLaps    = 2000 // laps after which an endless turn stops
)

// Player is one of the two players, named by who moves first.
type Player uint8

// The two players.
const (
	First Player = iota
	Second
)

// Opponent returns the other player.
func (p Player) Opponent() Player { return p ^ 1 }

// Pit numbers a pit from 1 to 16 along its owner's anticlockwise loop.
type Pit int

// Valid reports whether p is on the board.
func (p Pit) Valid() bool { return p >= 1 && p <= Pits }

// Inner reports whether p is in the row next to the opponent.
func (p Pit) Inner() bool { return p > Pits/2 }

// Plus returns the pit n places further round the loop, or back if n is
// negative. It is where the last of n seeds lifted from p lands.
func (p Pit) Plus(n int) Pit { return Pit((int(p)-1+n)&(Pits-1) + 1) }

// Facing returns the opponent's two pits across from the inner pit p.
func (p Pit) Facing() (inner, outer Pit) { return 25 - p, p - 8 }

// Reversible reports whether a lap lifted from p may be sown clockwise under
// [Rules.Reverse].
func (p Pit) Reversible() bool { return p == 1 || p == 8 || p == 10 || p == 15 }

// Side holds the seeds in one player's pits; pit 1 is at index 0.
type Side [Pits]uint8

// Seeds returns the number of seeds in pit p.
func (s Side) Seeds(p Pit) int { return int(s[p-1]) }

// Total returns the number of seeds on the side.
func (s Side) Total() int {
	total := 0
	for _, n := range s {
		total += int(n)
	}
	return total
}

// Playable returns the pits that hold at least two seeds, in order.
func (s Side) Playable() []Pit {
	var pits []Pit
	for i, n := range s {
		if n >= 2 {
			pits = append(pits, Pit(i+1))
		}
	}
	return pits
}

func (s Side) canMove() bool {
	for _, n := range s {
		if n >= 2 {
			return true
		}
	}
	return false
}

// Position is the state of the board between two moves.
type Position struct {
	Sides  [2]Side // indexed by Player
	Played int     // moves played so far, both players' together
}

// Mover returns the player whose turn it is.
func (p Position) Mover() Player { return Player(p.Played & 1) }

// Result returns how the game stands: [Unfinished] while there is a move to play.
func (p Position) Result() Result {
	mover := p.Mover()
	if !p.Sides[mover].canMove() {
		return WinFor(mover.Opponent())
	}
	if p.Played < MaxMoves {
		return Unfinished
	}
	switch first := p.Sides[First].Total(); {
	case first > TotalSeeds/2:
		return FirstWins
	case first < TotalSeeds/2:
		return SecondWins
	}
	return Draw
}

// Result is the outcome of a game.
type Result uint8

// The outcomes.
const (
	Unfinished Result = iota
	FirstWins
	SecondWins
	Draw
)

// WinFor returns the result in which p wins.
func WinFor(p Player) Result { return FirstWins + Result(p) }

// Winner returns who won, and false for a draw or an unfinished game.
func (r Result) Winner() (Player, bool) {
	if r == SecondWins {
		return Second, true
	}
	return First, r == FirstWins
}

// String returns the result as the engine protocol spells it.
func (r Result) String() string {
	return [...]string{"none", "p1win", "p2win", "draw"}[r]
}
