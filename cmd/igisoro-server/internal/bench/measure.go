package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"net/http"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/procfs"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/child"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/load"
)

// warmUpTimeout is how long the games get to be under way.
const warmUpTimeout = 5 * time.Minute

type result struct {
	load.Tally
	missing    int     // acknowledged moves that the database lacks
	cpuSeconds float64 // the servers', while measuring
	peakKB     int     // the servers' resident memory, at its highest
}

// measure runs the load, and kills the servers while it is still running.
func measure(ctx context.Context, crowd *load.Load, servers []*child.Server) (r result, err error) {
	var dialled atomic.Int64
	crowd.Server = func() string { return servers[dialled.Add(1)%int64(len(servers))].URL }
	ctx, stop := context.WithTimeout(ctx, warmUpTimeout+*duration)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	began := time.Now()
	playing.Go(func() { crowd.Run(ctx) })
	if err := crowd.AwaitMoves(ctx, 1); err != nil {
		return r, err
	}
	log.Printf("every game is under way after %.0f s; measuring for %v", time.Since(began).Seconds(), *duration)

	before, err := usage(servers)
	if err != nil {
		return r, err
	}
	warmUp := crowd.TakeTally()
	if err := pass(ctx, servers[0]); err != nil {
		return r, err
	}
	tally := crowd.TakeTally()
	if r, err = usage(servers); err != nil {
		return r, err
	}
	r.Tally, r.cpuSeconds = tally, r.cpuSeconds-before.cpuSeconds
	r.Failures, r.LastError = r.Failures+warmUp.Failures, cmp.Or(r.LastError, warmUp.LastError)
	for _, server := range servers {
		server.Kill()
		fmt.Fprint(os.Stderr, server.Log())
	}
	return r, nil
}

// pass waits out the measurement, profiling a server meanwhile if that was asked.
func pass(ctx context.Context, server *child.Server) error {
	if *profile == "" {
		select {
		case <-time.After(*duration):
		case <-ctx.Done():
		}
		return ctx.Err()
	}
	response, err := http.Get(fmt.Sprintf("%s/debug/pprof/profile?seconds=%.0f", server.MetricsURL, duration.Seconds()))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	return cmp.Or(err, os.WriteFile(*profile, data, 0o644))
}

// usage sums the servers' CPU time and peak memory, as Linux reports them.
func usage(servers []*child.Server) (r result, err error) {
	for _, server := range servers {
		process, err := procfs.NewProc(server.Process.Pid)
		if err != nil {
			return r, err
		}
		stat, statErr := process.Stat()
		status, statusErr := process.NewStatus()
		if err := cmp.Or(statErr, statusErr); err != nil {
			return r, err
		}
		r.cpuSeconds += stat.CPUTime()
		r.peakKB += int(status.VmHWM >> 10)
	}
	return r, nil
}

// print ends with the line that scripts read. A move counts as lost if it was
// acknowledged but not stored, or if it was refused or never reached the opponent.
func (r result) print() error {
	moves, lost := len(r.Delays), r.missing+r.Failures
	if moves == 0 {
		return errors.Join(errors.New("no move was played"), r.LastError)
	}
	slices.Sort(r.Delays)
	milliseconds := func(percentile int) float64 { return r.Delays[(moves*percentile+99)/100-1].Seconds() * 1000 }
	fmt.Printf("moves_per_s=%.0f p50_ms=%.1f max_ms=%.0f server_cpu_us_per_move=%.0f\n",
		float64(moves)/duration.Seconds(), milliseconds(50), milliseconds(100), r.cpuSeconds*1e6/float64(moves))
	fmt.Printf("games=%d moves=%d lost=%d p99_ms=%.0f rss_mb=%d\n", *games, moves, lost, math.Ceil(milliseconds(99)), r.peakKB>>10)
	if lost > 0 {
		return errors.Join(fmt.Errorf("%d moves were lost", lost), r.LastError)
	}
	return nil
}
