package manifest

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/mentions"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/yamldoc"
)

// load returns what the content of a file or a stream declares.
func (r *Reader) load(ctx context.Context, source string, content []byte, isStream bool, whole *yamldoc.Budget) File {
	text, err := r.text.YAML(ctx, source, content)
	if err != nil {
		file := failedAtLines(source, err)
		file.Checksum, file.Private = disk.Checksum(fmt.Append(slices.Clip(content), err)), true
		file.mentions, file.cost = mentions.Scan(content), yamldoc.Cost{Size: len(content)}
		_ = whole.Charge(file.cost) // the scan asks at its end
		return file
	}
	sum := checksumOf(content, text)
	if file := r.last.file(source); file.Checksum == sum {
		_ = whole.Charge(file.cost) // the scan asks at its end
		return file
	}
	parsed := objfile.Parse(source, text.Content, isStream, whole)
	if text.StandIn != nil {
		parsed.MarkSensitive(objfile.Parse(source, text.StandIn, isStream, &yamldoc.Budget{}))
	}
	file := newFile(parsed)
	file.Checksum, file.Keep = sum, len(text.Content) == 0
	return file
}

// checksumOf covers the stand-in too, as the same value may become a secret one.
func checksumOf(content []byte, text plaintext.Text) string {
	if bytes.Equal(content, text.Content) {
		return disk.Checksum(content)
	}
	return disk.Checksum([]byte(disk.Checksum(content) + disk.Checksum(text.Content) + disk.Checksum(text.StandIn)))
}
