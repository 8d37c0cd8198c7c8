package scenes

import (
	"github.com/igisoro/igisoro/scenes/internal/online"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// serverScene sets the server's address, where no web page has given it.
type serverScene struct {
	form
	address string
}

func newServerScene(a *app) *serverScene {
	s := &serverScene{form: form{app: a}}
	if c := a.remote.client; c != nil {
		s.address = c.Server
	}
	return s
}

// choosesServer reports whether the server is the player's to set, and not a web page's.
func (a *app) choosesServer() bool {
	return !a.options.Offline && (!a.options.Mirrored || a.options.Server == "")
}

// serverEntry returns the way to the server's address, or nil.
func (a *app) serverEntry() *ui.Node {
	if !a.choosesServer() {
		return nil
	}
	detail := a.t("server.none")
	if c := a.remote.client; c != nil {
		detail = c.Server
	}
	return ui.Card("server", 0, a.t("server"), detail, func() { a.push(newServerScene(a)) })
}

func (s *serverScene) title() string { return s.t("server") }

func (s *serverScene) view() *ui.Node {
	return s.page(s.title(), nil,
		ui.Text(s.t("server.detail")),
		ui.Labelled(s.textBox("server.address", "url", &s.address, s.choose).MaxLength(300).Default()),
		s.status(),
		s.button("server.use", s.choose).Primary(),
	)
}

// choose takes the player's address, which outranks the one on the command line.
func (s *serverScene) choose() {
	server, invite, ok := online.ParseAddress(s.address)
	if !ok {
		s.end(errBadAddress)
		return
	}
	s.settings.Server, s.options.Server, s.options.Page = server, "", ""
	s.saveSettings()
	s.useServer(server, invite)
	s.openOnline()
}
