// Package sound synthesises the game's sounds from struck, decaying tones.
package sound

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/igisoro/igisoro/scenes/host"
)

// Effect returns a sound, making it on first use.
type Effect func() *host.Sound

// The effects.
var (
	Lift = effect(strike{0, 1500, 0.012, 0.12}, strike{0.025, 1900, 0.01, 0.12}, strike{0.045, 1250, 0.012, 0.14}, strike{0.08, 2200, 0.01, 0.08})
	Eat  = effect(strike{0, 110, 0.09, 0.45}, strike{0.02, 587, 0.08, 0.2}, strike{0.11, 784, 0.08, 0.2}, strike{0.2, 988, 0.12, 0.22})
	Win  = effect(tune(0.13, 392, 494, 587, 784, 587, 784)...)
	Lose = effect(tune(0.2, 440, 392, 330, 294)...)
	Good = effect(tune(0.09, 659, 988)...)
	Bad  = effect(strike{0, 196, 0.05, 0.25}, strike{0.1, 175, 0.06, 0.25})

	drops = [...]Effect{knock(620), knock(700), knock(660), knock(760)}
)

// Drop returns the knock of a seed on wood, its pitch varied by n.
func Drop(n int) Effect { return drops[n%len(drops)] }

// strike is one tone that starts at once and dies away.
type strike struct {
	at, pitch, decay, volume float64 // seconds, hertz, seconds, and 0 to 1
}

func knock(pitch float64) Effect {
	return effect(strike{0, pitch, 0.014, 0.32}, strike{0, pitch * 2.7, 0.005, 0.16}, strike{0.045, pitch * 1.1, 0.008, 0.08})
}

func tune(beat float64, pitches ...float64) []strike {
	notes := make([]strike, len(pitches))
	for i, pitch := range pitches {
		notes[i] = strike{float64(i) * beat, pitch, beat, 0.22}
	}
	return notes
}

// effects lists every effect, and prepared counts those that PrepareOne has made.
var (
	effects  []Effect
	prepared atomic.Int64
)

// PrepareOne makes one more effect ahead of its first use. Calling it in idle
// frames keeps that work out of the frames of a move.
func PrepareOne() {
	if i := prepared.Add(1) - 1; i < int64(len(effects)) {
		effects[i]()
	}
}

func effect(strikes ...strike) Effect {
	made := sync.OnceValue(func() *host.Sound {
		var samples []float32
		for _, s := range strikes {
			samples = s.mixInto(samples)
		}
		return &host.Sound{Samples: samples}
	})
	effects = append(effects, made)
	return made
}

func (s strike) mixInto(samples []float32) []float32 {
	const attack = 20 // samples, enough to avoid a click
	start, length := int(s.at*host.SampleRate), int(6*s.decay*host.SampleRate)
	samples = append(samples, make([]float32, max(0, start+length-len(samples)))...)

	// A point spirals in towards zero, so no sample needs a sine of its own.
	sin, cos := math.Sincos(2 * math.Pi * s.pitch / host.SampleRate)
	fade := math.Exp(-1 / (s.decay * host.SampleRate))
	x, y := s.volume, 0.0
	for i := range length {
		x, y = (x*cos-y*sin)*fade, (x*sin+y*cos)*fade
		samples[start+i] += float32(y) * float32(min(i, attack)) / attack
	}
	return samples
}
