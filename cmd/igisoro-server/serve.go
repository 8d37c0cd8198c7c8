package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/static"
)

func serve(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr := flags.String("addr", "localhost:8080", "the `address` to listen on; :8080 opens it to the network")
	web := flags.String("web", "", "the `folder` of the web game")
	dbFlag(flags)
	if err := parseFlags(flags, args); err != nil {
		return err
	}

	routes := http.NewServeMux()
	if *web != "" {
		routes.Handle("/", static.Handler(*web))
	}

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	fmt.Printf("listening on http://%s\n", listener.Addr())
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
