package decrypt

// Decrypting with given keys and no others. Emptying the environment does not do for that: sops
// finds a cloud's credentials at the metadata service, and asks any Vault that a file names.

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/yamldoc"
	"github.com/kubetend/tend/internal/yamledit"
)

// The reasons why a runner of [SOPS.WithOnly] cannot decrypt a file.
var (
	ErrNoOwnKey    = errors.New("the file is encrypted with SOPS, and the app has no key of its own; name a Secret with an age key in its decryptionSecret")
	ErrWrongOwnKey = errors.New("the file is encrypted with SOPS, and not for a key in the app's decryptionSecret; encrypt it for one of those")
)

var (
	// This leaves out the identities of plugins, which name a program to run.
	ageIdentity = regexp.MustCompile(`(?m)^\s*(AGE-SECRET-KEY-[0-9A-Z-]+)\s*$`)
	// flatAgeKey matches a line of dotenv or INI that is a part of a data key for age.
	flatAgeKey = regexp.MustCompile(`^(sops_)?(key_groups__list_\d+__map_)?age__list_\d+__map_(enc|recipient) *=`)
	// harmless matches the fields of the metadata that name no key service.
	harmless = regexp.MustCompile(`^(age|key_groups|shamir_threshold|lastmodified|mac|mac_only_encrypted|version|(un)?encrypted_(suffix|regex|comment_regex))$`)
)

// AgeIdentities returns the private keys in the text of a key file.
func AgeIdentities(text string) (identities []string) {
	for _, match := range ageIdentity.FindAllStringSubmatch(text, -1) {
		identities = append(identities, match[1])
	}
	return identities
}

// WithOnly returns a runner that has these age identities, which may be none, and no other key,
// agent or credential. It shares the bound on processes with s.
func (s *SOPS) WithOnly(identities []string) *SOPS {
	return &SOPS{program: s.program, timeout: s.timeout, slots: s.slots, confined: true, identities: slices.Clone(identities)}
}

// confinedEnvironment has a home that does not exist, as sops looks for keys there.
func (s *SOPS) confinedEnvironment() []string {
	const nowhere = "/nonexistent"
	return []string{
		"PATH=" + os.Getenv("PATH"), "SOPS_AGE_KEY=" + strings.Join(s.identities, "\n"),
		"HOME=" + nowhere, "XDG_CONFIG_HOME=" + nowhere, "USERPROFILE=" + nowhere, "AppData=" + nowhere,
	}
}

// onlyForAge returns an encrypted text whose metadata has the data key for age alone. The MAC does not cover that.
func onlyForAge(f format, text []byte) ([]byte, error) {
	if f == formatDotenv || f == formatINI {
		return bytes.Join(slices.DeleteFunc(slices.Collect(bytes.Lines(text)), func(line []byte) bool {
			return bytes.Contains(line, []byte("__list_")) && !flatAgeKey.Match(line)
		}), nil), nil
	}
	var (
		faults yamldoc.Faults
		edits  []yamledit.Edit
	)
	for _, d := range yamledit.Locate(text, "", &faults) {
		if d.HasAlias {
			return nil, errLayout
		}
		for _, s := range d.Scalars {
			if s.IsKey && namesKeyService(s.Path) {
				edits = append(edits, s.Replace(yamldoc.Node{Kind: yamldoc.String, Text: "ignored-" + s.Value}))
			}
		}
	}
	return yamledit.Splice(text, edits), faults.Err()
}

// namesKeyService reports whether a field of the metadata is any but those that are known not to.
func namesKeyService(p *yamledit.Path) bool {
	if p == nil {
		return false
	}
	owner, inGroup := p.Parent.Cut("key_groups", yamledit.Item)
	if !inGroup {
		owner = p.Parent
	}
	// sops reads JSON without regard to case.
	return owner != nil && owner.Parent == nil && strings.EqualFold(owner.Key, metadataKey) && !harmless.MatchString(p.Key)
}
