package scenes

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	_ "modernc.org/sqlite"

	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/host"
)

// serverFolder holds the server that the tests build, once one needs it.
var serverFolder string

var serverProgram = sync.OnceValues(func() (string, error) {
	serverFolder = must(os.MkdirTemp("", "igisoro-server"))
	program := filepath.Join(serverFolder, "igisoro-server.exe")
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "../cmd/igisoro-server").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the server: %w\n%s", err, out)
	}
	return program, nil
})

func TestMain(m *testing.M) {
	m.Run()
	os.RemoveAll(serverFolder)
}

// network is the real server on loopback, and the devices that play on it.
type network struct {
	t       *testing.T
	url, db string
	server  *exec.Cmd
	players []*player
}

// player is a device on a network, whose connection a test can spoil.
type player struct {
	*device
	net    *network
	socket *testSocket // the latest
	dialed []string

	unplugged bool // new connections fail
	hidden    bool // it gets no frames
}

func newNetwork(t *testing.T) *network {
	t.Helper()
	t.Parallel()
	return startNetwork(t)
}

func startNetwork(t *testing.T) *network {
	t.Helper()
	n := &network{t: t, url: "http://127.0.0.1:0", db: filepath.Join(t.TempDir(), "igisoro.db")}
	n.start()
	t.Cleanup(n.kill)
	return n
}

func (n *network) command(args ...string) *exec.Cmd {
	program, err := serverProgram()
	if err != nil {
		n.t.Fatal(err)
	}
	return exec.Command(program, append([]string{args[0], "--db", n.db}, args[1:]...)...)
}

// start runs the server, on the same port as before if it has run before.
func (n *network) start() {
	n.server = n.command("serve", "--addr", strings.TrimPrefix(n.url, "http://"))
	out := must(n.server.StdoutPipe())
	if err := n.server.Start(); err != nil {
		n.t.Fatal(err)
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		n.t.Fatal("the server did not start: ", err)
	}
	n.url = strings.TrimSpace(strings.TrimPrefix(line, "listening on "))
}

func (n *network) kill() {
	_ = n.server.Process.Kill() // it may be dead already
	_ = n.server.Wait()         // it reports the kill
}

// operate runs one of the operator's subcommands, and returns what it prints.
func (n *network) operate(args ...string) string {
	n.t.Helper()
	out, err := n.command(args...).CombinedOutput()
	if err != nil {
		n.t.Fatalf("%v: %v\n%s", args, err, out)
	}
	return string(out)
}

func (n *network) database() *sql.DB {
	db := must(sql.Open("sqlite", n.db+"?_pragma=busy_timeout(20000)"))
	n.t.Cleanup(func() { db.Close() })
	return db
}

// skip moves the server's clock on, and has it tell the players.
func (n *network) skip(d time.Duration) {
	n.skipQuietly(d)
	must(n.database().Exec(`UPDATE service SET resyncs = resyncs + 1`))
}

// skipQuietly moves the server's clock on, and waits for the server to read it.
func (n *network) skipQuietly(d time.Duration) {
	db := n.database()
	must(db.Exec(fmt.Sprintf(`BEGIN IMMEDIATE; UPDATE nodes SET lease = lease + %[1]d; UPDATE service SET uptime = uptime + %[1]d; COMMIT`, d.Milliseconds())))
	beat := func() (at int64) {
		if err := db.QueryRow(`SELECT beat_at FROM service`).Scan(&at); err != nil {
			n.t.Fatal(err)
		}
		return at
	}
	last := beat()
	n.until("a beat", func() bool { return beat() != last })
}

// join starts the game on a new device that knows the server.
func (n *network) join(setups ...func(*device)) *player {
	p := &player{net: n}
	connect := func(d *device) {
		d.options.Offline, d.options.Server = false, n.url
		d.dial = func(url string) host.Socket {
			if p.dialed = append(p.dialed, url); p.unplugged {
				return host.Base{}.Dial(url)
			}
			p.socket = dialTestSocket(n.t.Context(), url)
			return p.socket
		}
	}
	p.device = newDevice(n.t, append([]func(*device){instant, connect}, setups...)...)
	n.players = append(n.players, p)
	return p
}

// signUp is join, and then a new account whose recovery code is put away.
func (n *network) signUp(name string, setups ...func(*device)) *player {
	n.t.Helper()
	p := n.join(setups...)
	p.press("Someone online")
	p.enter(name, "inka ebyiri", "Create account")
	p.see("Invite a friend")
	p.press("I wrote it down")
	return p
}

func (p *player) enter(name, password, button string) {
	p.t.Helper()
	p.fill("Name", name)
	p.fill("Password", password)
	p.press(button)
}

// until runs every device in step with the real clock, until done.
func (n *network) until(what string, done func() bool) {
	n.t.Helper()
	const step = 2 * time.Millisecond
	for began := time.Now(); !done(); time.Sleep(step) {
		var screens []string
		for _, p := range n.players {
			if p.clock = p.clock.Add(step); !p.hidden {
				p.app.tick()
			}
			if time.Since(began) > time.Minute {
				screens = append(screens, p.screen())
			}
		}
		if screens != nil {
			n.t.Fatalf("never saw %s on these screens:\n%s", what, strings.Join(screens, "\n--------\n"))
		}
	}
}

// untilRows waits for one of the server's tables to have so many rows.
func (n *network) untilRows(table string, want int) {
	n.t.Helper()
	db, rows := n.database(), 0
	n.until(fmt.Sprint(want, " rows in ", table), func() bool {
		return db.QueryRow(`SELECT COUNT(*) FROM `+table).Scan(&rows) == nil && rows == want
	})
}

// see waits for each text to be on the player's screen.
func (p *player) see(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.net.until(fmt.Sprintf("%q", text), func() bool { return p.shows(text) })
	}
}

// seeCountdown waits for a clock that has just started from a full time. The
// server's clock is the real one, so a busy machine may miss its first seconds.
func (p *player) seeCountdown(label string, full time.Duration) {
	p.t.Helper()
	var texts []string
	for missed := range 5 {
		left := int(full.Seconds()) - missed
		texts = append(texts, fmt.Sprintf("%s%d:%02d", label, left/60, left%60))
	}
	p.net.until(fmt.Sprintf("any of %q", texts), func() bool { return slices.ContainsFunc(texts, p.shows) })
}

// text returns the name of the node with an ID, waiting for there to be one.
func (p *player) text(id string) (name string) {
	p.t.Helper()
	p.net.until(id, func() bool {
		for _, n := range p.tree.Nodes {
			if n.ID == id {
				name = n.Name
			}
		}
		return name != ""
	})
	return name
}

// reload ends the game as closing its page does, and starts it again.
func (p *player) reload() {
	if p.socket != nil {
		p.socket.Close()
	}
	p.options.Link = nil
	p.restart()
}

// unplug cuts the player's connection, and keeps new ones from being made.
func (p *player) unplug() {
	p.unplugged = true
	p.socket.Close()
}

// testSocket is a real WebSocket.
type testSocket struct {
	unsent chan []byte
	cancel context.CancelFunc

	// While deaf it loses what arrives, and while mute what is sent.
	deaf, mute bool

	mu       sync.Mutex
	received [][]byte
	err      error
}

func dialTestSocket(ctx context.Context, url string) *testSocket {
	ctx, cancel := context.WithCancel(ctx)
	s := &testSocket{unsent: make(chan []byte, 256), cancel: cancel}
	go func() {
		conn, _, err := websocket.Dial(ctx, url, nil)
		if err == nil {
			go s.write(ctx, conn)
		}
		for err == nil {
			var frame []byte
			if _, frame, err = conn.Read(ctx); err == nil {
				s.deliver(frame, nil)
			}
		}
		s.deliver(nil, errors.Join(err, ctx.Err()))
	}()
	return s
}

func (s *testSocket) write(ctx context.Context, conn *websocket.Conn) {
	for ctx.Err() == nil {
		select {
		case frame := <-s.unsent:
			_ = conn.Write(ctx, websocket.MessageBinary, frame) // the next read reports a failure
		case <-ctx.Done():
		}
	}
}

func (s *testSocket) deliver(frame []byte, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err = err; err == nil {
		s.received = append(s.received, frame)
	}
}

// holds reports whether an M has arrived that the game has yet to take.
func holds[M wire.Message](s *testSocket) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.received, func(frame []byte) bool {
		_, message, _ := wire.Decode(frame)
		_, is := message.(M)
		return is
	})
}

func (s *testSocket) Send(frame []byte) {
	if !s.mute {
		s.unsent <- frame
	}
}

func (s *testSocket) Receive() (frames [][]byte, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if frames, s.received = s.received, nil; s.deaf {
		frames = nil
	}
	return frames, s.err
}

func (s *testSocket) Close() { s.cancel() }
