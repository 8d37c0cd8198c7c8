package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/online"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// longestCode bounds what can be pasted as a code, which may be a whole message.
const longestCode = 1000

// lobbyScene offers the ways to meet an opponent.
type lobbyScene struct {
	form
	code     string
	followed bool // the invite from a link has been tried
}

func (l *lobbyScene) title() string { return l.t("menu.online") }

func (l *lobbyScene) view() *ui.Node {
	c := l.remote.client
	invite := l.t("invite.detail")
	if open := c.Invite(); open != nil {
		invite = l.t("invite.open", "code", open.Code)
	}
	meet := ui.Column(
		ui.Card("invite", art.Friends, l.t("invite"), invite, l.openInvite).Default(),
		ui.Card("seek", art.Globe, l.t("seek"), l.t("seek.detail"), l.openSeek),
		ui.Note(l.t("join.code")).Silent().Pad(4, 0),
		ui.Row(l.textBox("join.code", "", &l.code, l.peek).MaxLength(longestCode).Grow(), l.button("join", l.peek).Primary().Pad(20, 2)),
	).Gap(10)
	account := ui.Even(
		l.button("account", func() { l.push(&accountScene{form{app: l.app}}) }),
		l.button("account.signout", l.signOut),
	)
	return l.page(l.title(), account,
		ui.Note(l.t("account.who", "name", c.Account.Name)).Pad(4, 0),
		l.onlineGameEntry(),
		ui.If(!c.Playing(), meet),
		l.status(),
		l.recoveryPanel(),
		l.onlineHistoryEntry(),
	)
}

// update follows the invite of a link as if its code had been typed.
func (l *lobbyScene) update(float32) {
	if code := l.remote.client.Account.Invite; code != "" && !l.followed {
		l.code, l.followed = code, true
		l.peek()
		l.refresh()
	}
}

func (l *lobbyScene) leave() {
	l.form.leave()
	if c := l.remote.client; l.followed && c.SignedIn() {
		l.dropInvite()
		if l.problem != nil && c.Playing() {
			l.complain(l.problem) // the game may have opened before it could be read
		}
	}
}

// dropInvite forgets the invite of a link, so that the next start does not follow it.
func (a *app) dropInvite() {
	if c := a.remote.client; c.Account.Invite != "" {
		c.Account.Invite = ""
		c.Save()
	}
}

// peek joins by a code, but first shows any rules that are not the common ones.
func (l *lobbyScene) peek() {
	if strings.TrimSpace(l.code) == "" {
		l.end(errNoCode)
		return
	}
	if !l.begin() {
		return
	}
	c := l.remote.client
	online.Ask(c, &wire.PeekInvite{Code: l.code}, func(invite *wire.Invite, err error) {
		if l.end(err); err != nil {
			return
		}
		switch rules, err := game.ParseRules(invite.Rules); {
		case c.Playing():
			l.join(invite) // to be told why not, unless the game under way is this invite's
		case l.closed:
		case err != nil:
			l.end(wire.Outdated)
		case rules == game.Common():
			l.join(invite)
		default:
			l.push(&guestScene{form{app: l.app}, invite, rules})
		}
	})
}

// join accepts an invite. Its game is then pushed.
func (f *form) join(invite *wire.Invite) {
	submit[*wire.Done](f, &wire.JoinInvite{Code: invite.Code}, nil)
}

// guestScene shows an invite's rules before it is accepted.
type guestScene struct {
	form
	invite *wire.Invite
	rules  game.Rules
}

func (g *guestScene) title() string { return g.t("join.from", "name", g.invite.Host) }

func (g *guestScene) view() *ui.Node {
	rules := ui.Panel(ui.Subheading(g.rulesName(g.rules)).Color(art.Gold))
	for _, change := range g.ruleChanges(g.rules) {
		rules.Add(ui.Text(change).Font(15))
	}
	join := g.button("join", func() { g.join(g.invite) }).Font(19).Primary().Default().MinHeight(50).MaxWidth(420)
	return g.page(g.title(), ui.Column(g.status(), join), rules, g.button("rules", func() { g.push(newRulesScene(g.app, g.rules)) }))
}
