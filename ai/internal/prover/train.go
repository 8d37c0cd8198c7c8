package prover

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

const (
	lookAhead    = 40    // expansions in the search that corrects a guess
	learningRate = 0.005 // at the start; it falls to nothing
	longestWalk  = 50    // moves in a training game

	// optimism scales the exponent to be learned. A short search overrates large
	// proofs, since it can't yet see the moves that will make them small.
	optimism = 0.88
)

// trainer keeps the weights unrounded while they are learned.
type trainer struct {
	*Prover
	exact         [weightCount]float64
	random        *rand.Rand
	done, samples int
}

// Train learns weights for the common rules from nothing. It plays rough games
// against itself, and at each of samples positions moves its guess towards the
// proof size that a short search, using the guesses so far, arrives at.
func Train(samples int) *Weights {
	t := trainer{Prover: New(board.Common(), new(Weights)), random: rand.New(rand.NewPCG(1, 1)), samples: samples}
	for t.done < samples {
		t.playGame()
	}
	return t.weights
}

// playGame has a greedy attacker face a random defender. A search prices poor
// moves too, so one random move is also learned from at each turn.
func (t *trainer) playGame() {
	p := board.From(game.Common().Start())
	for p.Played() < 2*game.Common().Opening() {
		p = t.anyMove(&p)
	}
	for !p.Over() && p.Played() < longestWalk {
		if other := t.anyMove(&p); !other.Over() {
			t.learn(&other)
		}
		if p = t.greedyMove(&p); p.Over() || p.Lead() > game.TotalSeeds/3 {
			return
		}
		t.learn(&p)
		p = t.anyMove(&p)
	}
}

func (t *trainer) anyMove(p *board.Position) (next board.Position) {
	for {
		if pit := t.random.IntN(game.Pits); p.Playable()>>pit&1 != 0 {
			t.rules.Play(p, pit, &next)
			return next
		}
	}
}

func (t *trainer) greedyMove(p *board.Position) (best board.Position) {
	lowest := math.Inf(1)
	for pits := t.rules.Expand(p, &t.children); pits != 0; pits &= pits - 1 {
		next := &t.children[bits.TrailingZeros16(pits)]
		if price := math.Log2(float64(t.weights.Price(next))) + 0.7*t.random.NormFloat64(); price < lowest {
			best, lowest = *next, price
		}
	}
	return best
}

// learn takes one step of gradient descent on the squared error of the exponent.
func (t *trainer) learn(p *board.Position) {
	t.reset(lookAhead)
	t.defend(0, p, Hopeless)
	var f features
	miss := min(eighths*math.Log2(t.size(0))*optimism, maxExponent) - float64(f.read(p))
	for _, i := range &f {
		miss -= t.exact[i]
	}
	step := miss * learningRate * max(0, 1-float64(t.done)/float64(t.samples))
	for _, i := range &f {
		t.exact[i] = min(max(t.exact[i]+step, math.MinInt8), math.MaxInt8)
		t.weights[i] = int8(math.Round(t.exact[i]))
	}
	t.done++
}

// size estimates the whole proof below a defender's node, the part already
// found included.
func (t *trainer) size(defender int32) float64 {
	n := t.tree[defender]
	if n.count == 0 || Cost(n.cost) == Hopeless {
		return float64(n.cost)
	}
	total := 0.0
	for i := n.first; i < n.first+int32(n.count); i++ {
		total++
		if t.tree[i].count > 0 {
			best, _ := cheapest(t.below(i))
			total += t.size(t.tree[i].first + int32(best))
		}
	}
	return total
}
