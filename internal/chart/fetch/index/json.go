package index

import (
	"encoding/json"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

func readJSON(r io.Reader, chart string) ([]Release, error) {
	decoder := jsontext.NewDecoder(r, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if err := seek(decoder, "entries", errNoIndex); err != nil {
		return nil, err
	}
	if err := seek(decoder, chart, errNoChart); err != nil {
		return nil, err
	}
	if err := enter(decoder, '[', errNoChart); err != nil {
		return nil, err
	}
	var releases []Release
	for kept := 0; decoder.PeekKind() != ']'; {
		value, err := decoder.ReadValue()
		if err != nil {
			return nil, err
		}
		var release Release
		// Helm too passes over an entry that is not valid.
		if json.Unmarshal(value, &release) != nil || len(release.URLs) == 0 {
			continue
		}
		if kept += release.size(); kept > maxKept {
			return nil, errTooMany
		}
		releases = append(releases, release)
	}
	return releases, nil
}

// seek moves the decoder to the value of a member of the next object, or returns missing.
func seek(decoder *jsontext.Decoder, name string, missing error) error {
	if err := enter(decoder, '{', missing); err != nil {
		return err
	}
	for decoder.PeekKind() != '}' {
		key, err := decoder.ReadToken()
		if err != nil || key.String() == name {
			return err
		}
		if err := decoder.SkipValue(); err != nil {
			return err
		}
	}
	return missing
}

// enter reads the bracket that opens an object or an array, or returns missing.
func enter(decoder *jsontext.Decoder, bracket jsontext.Kind, missing error) error {
	token, err := decoder.ReadToken()
	if err == nil && token.Kind() != bracket {
		return missing
	}
	return err
}

// size returns about the bytes that a release takes in memory.
func (r Release) size() int {
	size := 64 + len(r.Version) + len(r.Digest)
	for _, url := range r.URLs {
		size += 16 + len(url)
	}
	return size
}
