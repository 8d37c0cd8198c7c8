package scenes

import (
	"cmp"
	"slices"
	"time"

	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/online"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

const (
	accountKey = "account"

	// sharedIdle is how long a shared computer stays signed in without being used.
	sharedIdle = 30 * time.Minute
)

// remote is the app's part in online play. It runs whatever scene is on top.
type remote struct {
	client *online.Client // nil while there is no server
	match  *onlineMatch   // the client's game, or nil

	signedIn bool   // as the scenes last knew it
	token    string // as this window last read or stored it

	practised practised
	credited  time.Time // when practice was last counted for this session
}

// startOnline connects to the server that the options or the settings name, and
// follows an invite link, even one from before a reload.
func (a *app) startOnline(asked bool) {
	invite := a.options.Link["invite"]
	if a.options.Offline {
		if asked || invite != "" {
			a.notify(a.t("online.off"))
		}
		return
	}
	a.useServer(cmp.Or(a.options.Server, a.settings.Server), invite)
	if c := a.remote.client; asked || invite != "" || c != nil && c.Account.Invite != "" {
		a.openOnline()
	}
}

// useServer goes on with the account that this device has on a server, if any.
func (a *app) useServer(address, invite string) {
	if a.remote.client != nil {
		a.remote.client.Close()
	}
	a.remote = remote{}
	server, _, ok := online.ParseAddress(address)
	if !ok {
		return
	}
	account := a.storedAccounts()[server]
	c := online.New(online.Config{Server: server, Dial: a.host.Dial, Now: a.now, Keep: a.keepAccount}, account)
	a.remote = remote{client: c, signedIn: c.SignedIn(), token: account.Token, practised: a.practisedSoFar()}
	if invite != "" {
		c.Account.Invite = invite
		c.Save()
	}
	a.watchIdle(false)
}

func (a *app) storedAccounts() map[string]save.Account {
	if stored, _ := load[save.Accounts](a, accountKey); stored.ByServer != nil {
		return stored.ByServer
	}
	return map[string]save.Account{}
}

// keepAccount stores the account. If another window has since signed in or out,
// only a new session replaces what it stored.
func (a *app) keepAccount(account save.Account) {
	r, accounts := &a.remote, a.storedAccounts()
	known := r.token
	r.token = account.Token
	if fresh := account.Token != "" && account.Token != known; !fresh && accounts[r.client.Server].Token != known {
		return
	}
	if accounts[r.client.Server] = account; account.Token == "" && account.Invite == "" {
		delete(accounts, r.client.Server)
	}
	if len(accounts) == 0 {
		a.store(accountKey, nil)
		return
	}
	a.store(accountKey, &save.Accounts{ByServer: accounts})
}

// tickOnline runs the client for a frame, and has the scenes follow it. used
// says whether the player has just done anything.
func (a *app) tickOnline(used bool) {
	c := a.remote.client
	if c == nil {
		return
	}
	a.watchIdle(used)
	if c.Update() {
		a.refresh()
	}
	if c.SignedIn() != a.remote.signedIn {
		a.sessionChanged("refusal.signed-out")
	}
	a.followGame()
	a.followSeek()
}

// watchIdle signs a shared computer out once it has been left alone.
func (a *app) watchIdle(used bool) {
	c := a.remote.client
	if !c.Account.Shared {
		return
	}
	idle := func(account save.Account) time.Duration { return a.now().Sub(time.Unix(account.Used, 0)) }
	switch {
	case idle(c.Account) > sharedIdle && !c.ClocksRun():
		// The pupil may be at work in another window.
		if stored := a.storedAccounts()[c.Server]; stored.Token == c.Account.Token && idle(stored) <= sharedIdle {
			c.Account.Used = stored.Used
			return
		}
		c.SignOut()
		a.sessionChanged("account.idle")
	case used && idle(c.Account) > time.Minute:
		c.Account.Used = a.now().Unix()
		c.Save()
	}
}

// sessionChanged follows a sign-in or a sign-out, which the text under farewell
// then explains. No scene of the last session stays open.
func (a *app) sessionChanged(farewell string) {
	r := &a.remote
	open := slices.ContainsFunc(a.stack, func(s scene) bool {
		_, isForm := s.(interface{ status() *ui.Node })
		return isForm || r.match != nil && r.match.shownBy(s)
	})
	r.signedIn, r.match, r.credited = r.client.SignedIn(), nil, time.Time{}
	if open {
		a.openOnline()
	}
	switch a.toast = (toast{}); {
	case !r.signedIn:
		a.notify(a.t(farewell))
	case a.choosesServer() && a.settings.Server == "": // named by a link or a flag, which the next start may lack
		a.settings.Server = r.client.Server
		a.saveSettings()
	}
}

// openOnline opens the first scene of online play: whatever is still needed, or
// else the lobby.
func (a *app) openOnline() {
	switch c := a.remote.client; {
	case c == nil:
		a.openFromMenu(newServerScene(a))
	case !c.SignedIn():
		a.openFromMenu(&signInScene{form: form{app: a}})
	default:
		a.openFromMenu(&lobbyScene{form: form{app: a}})
	}
}

// onlineEntry returns the menu's way to online play. It says who is signed in,
// so that the next pupil at the computer sees it.
func (a *app) onlineEntry() *ui.Node {
	if a.options.Offline {
		return nil
	}
	c, detail := a.remote.client, ""
	switch {
	case c == nil || !c.SignedIn():
	case c.Account.RecoveryCode != "":
		detail = a.t("recovery.remind")
	default:
		detail = a.t("account.who", "name", c.Account.Name)
	}
	entry := ui.Card("menu.online", art.Globe, a.t("menu.online"), detail, a.openOnline)
	if c != nil && c.Account.Shared {
		return ui.Row(entry.Grow(), a.button("account.signout", a.signOut).Font(14).Pad(4, 2).Width(84))
	}
	return entry
}

// onlineGameEntry returns the way back to an online game that the player has
// walked away from, or nil.
func (a *app) onlineGameEntry() *ui.Node {
	m := a.remote.match
	if m == nil || m.client.Account.Game == 0 {
		return nil
	}
	key := "online.return"
	if !m.client.Playing() {
		key = "online.result"
	}
	return ui.Card("online.return", art.Play, a.t(key), a.t("online.against", "name", m.opponent()), m.open).Primary()
}
