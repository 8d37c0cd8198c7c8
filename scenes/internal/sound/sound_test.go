package sound

import (
	"slices"
	"testing"

	"github.com/igisoro/igisoro/scenes/host"
)

func TestEveryEffectIsHeardWithoutClippingAndDiesAway(t *testing.T) {
	if len(effects) < len(drops)+4 {
		t.Fatalf("only %d effects are listed", len(effects))
	}
	for i, effect := range effects {
		samples := effect().Samples
		peak, last := max(slices.Max(samples), -slices.Min(samples)), samples[len(samples)-1]
		if peak < 0.1 || peak > 1 || last*last > 1e-4 || len(samples) > 2*host.SampleRate {
			t.Errorf("effect %d peaks at %v and ends on %v after %d samples", i, peak, last, len(samples))
		}
	}
}
