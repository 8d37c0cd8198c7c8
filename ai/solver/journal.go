package solver

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/ai/internal/prover"
	"github.com/igisoro/igisoro/game"
)

// After the header, a journal has a row for each search: the position, budget,
// cost, work and proof (a hexadecimal byte a move), separated by tabs.
const journalHeader = "igisoro-journal 1\n"

// journal remembers finished searches. Its methods are safe for concurrent use.
type journal struct {
	file    *os.File
	earlier map[search]line
}

type search struct {
	start  board.Position
	budget int
}

func openJournal(path string) (*journal, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	j := &journal{file: file, earlier: map[search]line{}}
	if err := j.load(); err != nil {
		file.Close()
		return nil, fmt.Errorf("journal %s: %w", path, err)
	}
	return j, nil
}

// load reads the rows, and drops a last one that was cut short.
func (j *journal) load() error {
	text, err := io.ReadAll(j.file)
	if err != nil {
		return err
	}
	if len(text) == 0 {
		_, err := j.file.WriteString(journalHeader)
		return err
	}
	body, ok := strings.CutPrefix(string(text), journalHeader)
	if !ok {
		return errors.New("not a journal of version 1")
	}
	rows := strings.Split(body, "\n")
	rows, unended := rows[:len(rows)-1], rows[len(rows)-1]
	for i, row := range rows {
		l, err := parseRow(row)
		if err != nil {
			return fmt.Errorf("line %d: %w", i+2, err)
		}
		j.earlier[search{l.start, l.budget}] = l
	}
	if unended == "" {
		return nil
	}
	return os.Truncate(j.file.Name(), int64(len(text)-len(unended)))
}

func parseRow(row string) (line, error) {
	fields := strings.Split(row, "\t")
	if len(fields) != 5 {
		return line{}, fmt.Errorf("%d fields, not 5", len(fields))
	}
	start, errStart := game.ParsePosition(fields[0])
	budget, errBudget := strconv.Atoi(fields[1])
	cost, errCost := strconv.ParseUint(fields[2], 10, 31)
	work, errWork := strconv.Atoi(fields[3])
	proof, errProof := hex.DecodeString(fields[4])
	return line{board.From(start), budget, prover.Cost(cost), work, proof},
		errors.Join(errStart, errBudget, errCost, errWork, errProof)
}

// recall updates l as a search with that budget would, if one was recorded.
func (j *journal) recall(l *line, budget int) bool {
	found, ok := j.earlier[search{l.start, budget}]
	if ok {
		*l = found
	}
	return ok
}

func (j *journal) record(l *line) error {
	_, err := fmt.Fprintf(j.file, "%v\t%d\t%d\t%d\t%x\n", l.start.Game(), l.budget, l.cost, l.work, l.proof)
	return err
}
