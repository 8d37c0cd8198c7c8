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
	progressKey = "progress"
	historyKey  = "history"
)

// storage is what this window knows of the device's store, which others may share.
type storage struct {
	seen map[string][]byte // what each key held when it was last read or written here

	warnings []string // text keys, shown on the menu
	frozen   []string // keys that hold data which could be neither read nor set aside
}

// load returns the record under key, and whether there is one. A record that
// can't be opened is set aside, and the player is told.
func load[T any, R interface {
	*T
	save.Record
}](a *app, key string) (record T, ok bool) {
	if a.frozen(key) {
		return record, false
	}
	data, err := a.host.Load(key)
	if err != nil {
		a.freeze(key)
	}
	if a.storage.seen[key] = data; data == nil {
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
		if err != nil || a.host.Store(aside, data) != nil || a.write(key, nil) != nil {
			a.freeze(key)
		}
		return
	}
}

func (a *app) freeze(key string) {
	a.storage.frozen = append(a.storage.frozen, key)
	a.warn("save.off")
}

func (a *app) frozen(key string) bool { return slices.Contains(a.storage.frozen, key) }

// store saves a record under key, or removes what is there if record is nil.
func (a *app) store(key string, record save.Record) {
	if a.frozen(key) {
		return
	}
	var (
		data []byte
		err  error
	)
	if record != nil {
		data, err = save.Encode(record)
	}
	if err != nil || a.write(key, data) != nil {
		a.warn("save.off")
	}
}

func (a *app) write(key string, data []byte) error {
	err := a.host.Store(key, data)
	if err != nil {
		data, _ = a.host.Load(key)
	}
	a.storage.seen[key] = data
	return err
}

// changedElsewhere reports whether another window has stored something under
// key since this one last read or wrote it.
func (a *app) changedElsewhere(key string) bool {
	data, err := a.host.Load(key)
	return err == nil && !a.frozen(key) && !bytes.Equal(data, a.storage.seen[key])
}

// followOtherWindows takes up the settings and the progress that another window
// has stored. It comes before whatever may change them, so that saving them
// undoes nothing.
func (a *app) followOtherWindows() {
	if a.changedElsewhere(settingsKey) {
		a.settings, _ = load[save.Settings](a, settingsKey)
		a.refresh()
	}
	if a.changedElsewhere(progressKey) {
		a.progress, _ = load[save.Progress](a, progressKey)
		a.remote.practised = a.practisedSoFar() // that window has credited its own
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
