package save

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"testing"
)

var (
	sampleGame = Game{
		Rules: "capture=optional,reverse=on,together=on",
		Start: "0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4 0",
		Moves: "12 9 11", Level: "Hard", NearSecond: true, Sealed: "12 11",
	}
	sampleSettings = Settings{
		Language: "rw", Speed: Slow, Mute: true, Confirm: true, Preview: true, HideNumbers: true, Danger: true,
		CallIt: true, Level: "Master", Starter: RandomStart, Rules: "resow=last", Server: "https://school.example",
	}
)

func readSample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func withChecksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func TestReleasedGameAndSettingsOpen(t *testing.T) {
	if got, err := Decode[Game](readSample(t, "game-v1.bin")); err != nil || got != sampleGame {
		t.Errorf("game: got %+v, %v", got, err)
	}
	if got, err := Decode[Settings](readSample(t, "settings-v1.bin")); err != nil || got != sampleSettings {
		t.Errorf("settings: got %+v, %v", got, err)
	}
}

func TestEveryFlippedBitAndCutIsNoticed(t *testing.T) {
	data := readSample(t, "game-v1.bin")
	for i := range data {
		if _, err := Decode[Game](data[:i]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut to %d bytes: got %v", i, err)
		}
		for bit := range 8 {
			data[i] ^= 1 << bit
			if got, err := Decode[Game](data); !errors.Is(err, ErrDamaged) || got != (Game{}) {
				t.Errorf("byte %d, bit %d: got %+v, %v", i, bit, got, err)
			}
			data[i] ^= 1 << bit
		}
	}
}

func TestNewerVersionIsToldApart(t *testing.T) {
	if _, err := Decode[Game](withChecksum([]byte{2, 0xff})); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v, want ErrNewer", err)
	}
}

func TestImpossibleRecordsAreDamaged(t *testing.T) {
	illegal := sampleGame
	illegal.Moves = "12 1"
	for record, fresh := range map[Record]Record{
		&illegal: new(Game), &Settings{Speed: 9}: new(Settings), &Settings{Starter: 3}: new(Settings), &Settings{Rules: "x=y"}: new(Settings),
	} {
		data, err := Encode(record)
		if err != nil {
			t.Fatal(err)
		}
		if err := decode(data, fresh); !errors.Is(err, ErrDamaged) {
			t.Errorf("%+v: got %v, want ErrDamaged", record, err)
		}
	}
}

func FuzzGame(f *testing.F) {
	sample := readSample(f, "game-v1.bin")
	f.Add(sample[:len(sample)-crc32.Size])
	f.Fuzz(func(t *testing.T, body []byte) {
		first, err := Decode[Game](withChecksum(body))
		if err != nil {
			return
		}
		data, err := Encode(&first)
		if err != nil {
			t.Fatal(err)
		}
		if second, err := Decode[Game](data); err != nil || second != first {
			t.Errorf("%+v came back as %+v, %v", first, second, err)
		}
	})
}
