package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"log/slog"
	"net/http"
	"net/http/pprof"
	"os"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/auth"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/hub"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/schoolsite"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/static"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

func serve(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr := flags.String("addr", "localhost:8080", "the `address` to listen on; :8080 opens it to the network")
	web := flags.String("web", static.Bundled(), "the `folder` of the web game")
	source := dbFlag(flags)
	metricsAddr := flags.String("metrics", "", "a private `address` for /metrics and /debug/pprof/profile")
	var proxies auth.Proxies
	flags.Var(&proxies, "trusted-proxy", "the `addresses` or networks of proxies whose X-Forwarded headers are believed")
	maxSockets := flags.Int("max-sockets", hub.DefaultMaxSockets, "the most open WebSockets")
	maxPerAddress := flags.Int("max-per-address", hub.DefaultMaxPerAddress, "the most open WebSockets from one address")
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	if *maxSockets < 1 || *maxPerAddress < 1 {
		return errors.New("--max-sockets and --max-per-address must be at least 1")
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	slog.SetDefault(log)

	db, err := store.Open(ctx, *source, time.Now)
	if err != nil {
		return err
	}
	defer db.Close()
	registry := prometheus.NewRegistry()
	players, err := hub.New(ctx, db, hub.Config{
		Log: log, Metrics: registry, Proxies: proxies, MaxSockets: *maxSockets, MaxPerAddress: *maxPerAddress,
	})
	if err != nil {
		return err
	}

	routes := http.NewServeMux()
	routes.Handle("GET "+wire.Path, players)
	routes.HandleFunc("GET /healthz", players.Health)
	routes.Handle("/school/", schoolsite.New(db, proxies))
	if *web != "" {
		routes.Handle("/", static.Handler(*web))
	}

	sites := []site{{"listening on", *addr, routes}}
	if *metricsAddr != "" {
		sites = append(sites, site{"metrics on", *metricsAddr, metricsRoutes(registry)})
	}
	ctx, stop := context.WithCancel(ctx)
	var clock sync.WaitGroup
	clock.Go(func() { players.Run(ctx) })
	err = serveSites(ctx, sites)
	stop()
	clock.Wait()
	return cmp.Or(err, players.Close(context.WithoutCancel(ctx)))
}

func metricsRoutes(registry *prometheus.Registry) http.Handler {
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return routes
}
