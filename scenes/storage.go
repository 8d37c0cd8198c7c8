package scenes

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"github.com/igisoro/igisoro/game/save"
)

// The keys that the host stores records under.
const (
	settingsKey = "settings"
	gameKey     = "game"
)

// storage is what has gone wrong with saving since the game started.
type storage struct {
	warnings []string // text keys, shown on the menu
	frozen   []string // keys that hold data which could be neither read nor set aside
}

// load returns the record under key, and whether there is one. A record that
// can't be opened is set aside, and the player is told.
func load[T any, R interface {
	*T
	save.Record
}](a *app, key string) (record T, ok bool) {
	data, err := a.host.Load(key)
	if err != nil {
		a.freeze(key)
	}
	if data == nil {
		return record, false
	}
	record, err = save.Decode[T, R](data)
	switch {
	case errors.Is(err, save.ErrNewer):
		a.setAside(key, data, "save.newer")
	case err != nil:
		a.setAside(key, data, "save.damaged")
	}
	return record, err == nil
}

// setAside moves data to the first free one of key.kept, key.kept2 and so on.
func (a *app) setAside(key string, data []byte, warning string) {
	a.warn(warning)
	for n, aside := 2, key+".kept"; ; n, aside = n+1, key+".kept"+strconv.Itoa(n) {
		held, err := a.host.Load(aside)
		if err == nil && held != nil && !bytes.Equal(held, data) {
			continue
		}
		if err != nil || a.host.Store(aside, data) != nil || a.host.Store(key, nil) != nil {
			a.freeze(key)
		}
		return
	}
}

func (a *app) freeze(key string) {
	a.storage.frozen = append(a.storage.frozen, key)
	a.warn("save.off")
}

// store saves a record under key, or removes what is there if record is nil.
func (a *app) store(key string, record save.Record) {
	if slices.Contains(a.storage.frozen, key) {
		return
	}
	var (
		data []byte
		err  error
	)
	if record != nil {
		data, err = save.Encode(record)
	}
	if err != nil || a.host.Store(key, data) != nil {
		a.warn("save.off")
	}
}

// warn tells the player of a fault once, and keeps it on the menu.
func (a *app) warn(key string) {
	if slices.Contains(a.storage.warnings, key) {
		return
	}
	a.storage.warnings = append(a.storage.warnings, key)
	if len(a.stack) > 1 {
		a.notify(a.t(key))
	}
}
