// Bench measures the server under load: it builds and starts one on a throwaway
// database, and plays real games against it over loopback sockets.
// docs/hosting.md gives the method and the results.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/child"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/load"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/pgtemp"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

const serverPackage = "github.com/igisoro/igisoro/cmd/igisoro-server"

var (
	games    = flag.Int("games", 5000, "games played at once")
	interval = flag.Duration("interval", 5*time.Second, "the time between two moves of a game")
	duration = flag.Duration("duration", time.Minute, "how long to measure, once every game is under way")
	postgres = flag.Bool("postgres", false, "use a throwaway PostgreSQL cluster, not SQLite")
	nodes    = flag.Int("nodes", 1, "servers to run; more than one needs --postgres")
	profile  = flag.String("profile", "", "a `file` for the first server's CPU profile")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	if *games < 1 || *interval <= 0 || *duration < time.Second || *nodes < 1 || *nodes > 1 && !*postgres {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "igisoro-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program, source := filepath.Join(dir, "server"), filepath.Join(dir, "bench.db")
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", program, serverPackage).CombinedOutput(); err != nil {
		return fmt.Errorf("building the server: %w: %s", err, out)
	}
	if *postgres {
		cluster, err := pgtemp.Start()
		if err != nil {
			return err
		}
		defer cluster.Close()
		if source, err = cluster.NewDatabase(ctx); err != nil {
			return err
		}
	}

	log.Printf("enrolling %d players", 2**games)
	crowd := &load.Load{Interval: *interval}
	if err := withDB(ctx, source, func(db *store.DB) error { return crowd.Enrol(ctx, db, *games) }); err != nil {
		return err
	}
	var servers []*child.Server
	for range *nodes {
		room := strconv.Itoa(4 * *games)
		server, err := child.Start(exec.Command(program, "--max-sockets", room, "--max-per-address", room), source)
		if err != nil {
			return err
		}
		defer server.Kill()
		servers = append(servers, server)
	}
	r, err := measure(ctx, crowd, servers)
	if err != nil {
		return err
	}
	err = withDB(ctx, source, func(db *store.DB) (err error) {
		r.missing, err = crowd.Missing(db.Read(ctx))
		return err
	})
	if err != nil {
		return err
	}
	return r.print()
}

func withDB(ctx context.Context, source string, use func(*store.DB) error) error {
	db, err := store.Open(ctx, source, time.Now)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}
