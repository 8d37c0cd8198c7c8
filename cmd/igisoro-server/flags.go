package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

// dbFlag adds the --db flag that most commands share.
func dbFlag(flags *flag.FlagSet) *string {
	return flags.String("db", cmp.Or(os.Getenv("IGISORO_DB"), "igisoro.db"),
		"the `database`: a SQLite file or a postgres:// URL (also $IGISORO_DB)")
}

// parseFlags parses a command's arguments, which must end with exactly the
// named operands, or more of a last one named like ACCOUNT... For --help it
// prints the usage and returns [flag.ErrHelp].
func parseFlags(flags *flag.FlagSet, args []string, operands ...string) error {
	usage := strings.Join(append([]string{"igisoro-server", flags.Name(), "[FLAGS]"}, operands...), " ")
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Println("Usage:", usage)
		flags.SetOutput(os.Stdout)
		flags.PrintDefaults()
		return err
	case err != nil:
		return fmt.Errorf("%w; see --help", err)
	case flags.NArg() < len(operands), flags.NArg() > len(operands) && !strings.HasSuffix(usage, "..."):
		return fmt.Errorf("usage: %s", usage)
	}
	return nil
}
