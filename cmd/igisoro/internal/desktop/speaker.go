package desktop

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/igisoro/igisoro/scenes/host"
)

// speaker plays sounds through oto itself, because Ebitengine's audio package
// ends the game when the device fails. Here a failure only means silence.
type speaker struct {
	device  atomic.Pointer[oto.Context] // nil until it is ready
	clips   map[*host.Sound][]byte
	playing []*oto.Player // a player that nothing refers to is stopped
}

// open starts looking for the audio device, which can take a while.
func (s *speaker) open() {
	s.clips = map[*host.Sound][]byte{}
	go func() {
		device, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate:      host.SampleRate,
			ChannelCount:    1,
			Format:          oto.FormatFloat32LE,
			BufferSize:      50 * time.Millisecond,
			ApplicationName: "Igisoro",
		})
		if err == nil {
			<-ready
			s.device.Store(device)
		}
	}()
}

func (s *speaker) play(sound *host.Sound) {
	device := s.device.Load()
	if device == nil || device.Err() != nil {
		return
	}
	if s.clips[sound] == nil {
		s.clips[sound], _ = binary.Append(nil, binary.LittleEndian, sound.Samples) // floats always encode
	}
	player := device.NewPlayer(bytes.NewReader(s.clips[sound]))
	player.Play()
	s.playing = slices.DeleteFunc(s.playing, func(p *oto.Player) bool { return !p.IsPlaying() })
	s.playing = append(s.playing, player)
}
