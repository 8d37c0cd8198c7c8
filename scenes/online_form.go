package scenes

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/online"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// Problems that are found without asking the server, and worded like its refusals.
const (
	errBlank      wire.Code = "blank"
	errNoCode     wire.Code = "no-code"
	errBadAddress wire.Code = "bad-address"
)

// form is the part of a scene that asks the server one thing at a time, and
// shows what came of it.
type form struct {
	*app
	busy    bool
	problem error
	closed  bool // the scene has been left
}

func (f *form) leave() { f.closed = true }

// begin reports whether a request may be sent: none is under way, and none of
// the texts that it needs is empty.
func (f *form) begin(needed ...string) bool {
	if f.busy {
		return false
	}
	if slices.Contains(needed, "") {
		f.end(errBlank)
		return false
	}
	f.busy, f.problem = true, nil
	return true
}

// end takes the outcome of a request.
func (f *form) end(err error) {
	f.busy, f.problem = false, err
	switch {
	case err == nil:
	case f.closed:
		f.complain(err)
	default:
		f.host.Announce(f.explain(err))
	}
}

// submit sends a form's request, and hands its reply to then unless it fails or
// the scene has been left.
func submit[T wire.Message](f *form, request wire.Message, then func(T), needed ...string) {
	if !f.begin(needed...) {
		return
	}
	online.Ask(f.remote.client, request, func(reply T, err error) {
		if f.end(err); err == nil && !f.closed && then != nil {
			then(reply)
		}
	})
}

// status shows the last problem, or that the server is being waited for.
func (f *form) status() *ui.Node {
	problem := f.problem
	if c := f.remote.client; c != nil && problem == nil {
		problem = c.Trouble()
	}
	switch {
	case f.busy:
		return ui.Note(f.t("online.wait")).Centered()
	case problem != nil:
		return banner(f.explain(problem))
	}
	return nil
}

// textBox returns a box, named by the text under key, in which Enter does send.
func (f *form) textBox(key, purpose string, value *string, send func()) *ui.Node {
	return ui.TextBox(key, f.t(key), value).Purpose(purpose).MaxLength(wire.MaxPassword).OnActivate(send)
}

// passwordBox is a textBox that hides what is typed.
func (f *form) passwordBox(key, purpose string, value *string, send func()) *ui.Node {
	return ui.Password(key, f.t(key), value).Purpose(purpose).MaxLength(wire.MaxPassword).OnActivate(send)
}

// request sends a request that no form waits for, and complains if it fails. If
// thanks is not empty, it is the key of what to say if it succeeds.
func (a *app) request(request wire.Message, thanks string) {
	a.remote.client.Ask(request, func(_ wire.Message, err error) {
		if err != nil {
			a.complain(err)
		} else if thanks != "" {
			a.notify(a.t(thanks))
		}
	})
}

func (a *app) complain(err error) { a.notify(a.explain(err)) }

// explain words why a request failed.
func (a *app) explain(err error) string {
	var (
		code    wire.Code
		refusal = new(wire.Refusal)
	)
	if !errors.As(err, &code) {
		return a.t("refusal.unreachable")
	}
	if code == wire.WrongPassword && a.remote.signedIn {
		return a.t("password.wrong") // no name was typed
	}
	if key := "refusal." + string(code); a.words.Has(key) {
		errors.As(err, &refusal)
		return a.t(key, "n", max(1, int((refusal.Wait+time.Minute-1)/time.Minute)))
	}
	return a.t("refusal.other", "code", string(code))
}

// clockText writes a time left as minutes and seconds, rounded up.
func clockText(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:]
}
