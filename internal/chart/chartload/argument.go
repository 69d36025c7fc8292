package chartload

// A chart that is named as one of the paths of an input.

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/strvals"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/words"
)

// ErrNoChart is the error of [Options] that have no chart to be for.
var ErrNoChart = errors.New("values, a repository and a version are for a chart, and no path is one; name a directory with a Chart.yaml, " +
	"a .tgz or oci://…, or write them in a Chart document")

// ErrSeveralCharts is the error of more than one chart among the paths.
var ErrSeveralCharts = errors.New("only one path can be a chart, as its release is named as the set; write a Chart document for each")

var (
	// inRepository matches Helm's "repository/chart".
	inRepository = regexp.MustCompile(`^\w[\w.-]*/\w[\w.-]*$`)
	// archiveEnd matches the version, or the commit, and the extension in the name of an archive.
	archiveEnd = regexp.MustCompile(`((^|[-_])(v?\d+\.\d.*?|v?\d+|[0-9a-f]{7,}))?(\.tgz|\.tar\.gz)?$`)
)

// Options are those of Helm's flags. Package manifest documents them.
type Options struct {
	ValueFiles, Set, SetString []string
	Repo, Version              string
	Values                     []byte
	Release                    string
	SkipCRDs                   bool
}

// Given reports whether any option is set.
func (o Options) Given() bool {
	return len(o.ValueFiles)+len(o.Set)+len(o.SetString)+len(o.Values) > 0 || o.Repo+o.Version+o.Release != "" || o.SkipCRDs
}

// An Argument is how to read a chart that is one of the paths. A chart's directory is not named
// here, but found by each walk, as it may come and go.
type Argument struct {
	Options
	// Name is that of a chart that is remote or an archive. It stays when the version changes.
	Name string
	// Ref is set for a remote chart, and Archive for a local archive.
	Ref     chartspec.Ref
	Archive string
	// Location is where a remote chart is, less its version and any login.
	Location string

	valueFiles []*fswalk.Root
}

// NewArgument takes a remote chart or an archive out of the paths, and returns the others. It
// fails for a wrong call.
func NewArgument(paths []string, o Options, stdin io.Reader) (*Argument, []string, error) {
	a := &Argument{Options: o}
	var others []string
	dirs, missing := 0, 0
	for _, typed := range paths {
		info, err := os.Stat(typed)
		exists := err == nil || typed == "-"
		switch {
		case isRemote(typed, o, exists, len(paths) == 1):
			err = a.setRemote(typed)
		case chartdoc.IsArchive(typed) && (err != nil || !info.IsDir()):
			err = a.setArchive(typed)
		default:
			if others, err = append(others, typed), nil; !exists {
				missing++
			} else if o.Given() && fswalk.IsChartPath(typed) {
				dirs++
			}
		}
		if err != nil {
			return nil, nil, err
		}
	}
	switch {
	case !o.Given():
	case dirs > 1, dirs > 0 && a.Name != "":
		return nil, nil, ErrSeveralCharts
	// A path that does not exist yet may turn out to be a chart.
	case a.Name == "" && dirs+missing == 0:
		return nil, nil, ErrNoChart
	case a.Ref.Chart == "" && o.Repo+o.Version != "":
		return nil, nil, errors.New("a repository and a version are for a remote chart; leave them out, or name one")
	}
	if slices.Contains(paths, "-") && slices.Contains(o.ValueFiles, "-") {
		return nil, nil, errors.New(`standard input can be read only once; give "-" once`)
	}
	return a, others, a.checkValues(stdin)
}

// isRemote reports whether a path names a remote chart. As in Helm, a name in a repository that
// is given is not looked for on the disk, unless there are other paths to tell it from.
func isRemote(typed string, o Options, exists, alone bool) bool {
	switch {
	case typed == "" || typed == "-":
		return false
	case chartdoc.IsURL(typed):
		return !fswalk.IsManifest(typed)
	case chartdoc.IsLocal(typed):
		return false
	case o.Repo != "":
		return alone || !exists
	}
	return o.Version != "" && !exists && inRepository.MatchString(typed)
}

func (a *Argument) setRemote(typed string) error {
	if a.Name != "" {
		return ErrSeveralCharts
	}
	a.Ref = chartspec.Ref{Chart: typed, Repo: a.Repo, Version: a.Version}
	if !chartdoc.IsURL(typed) && a.Repo == "" {
		a.Name, a.Location = path.Base(typed), typed
		return nil
	} else if chartdoc.IsURL(typed) && a.Repo != "" {
		return errors.New("the chart is a whole URL already; leave out the repository, or give just the chart's name")
	}
	u, err := url.Parse(cmp.Or(a.Repo, typed))
	if err != nil || u.Host == "" || !slices.Contains([]string{"oci", "https", "http"}, u.Scheme) {
		return errors.New("the URL of the chart or its repository is not valid; write one that starts with oci://, https:// or http://")
	}
	place := u.Path
	switch {
	case a.Repo != "":
		place = path.Join(place, typed)
	case u.Scheme == "oci":
		place, _, _ = strings.Cut(strings.ReplaceAll(place, "@", ":"), ":")
	default:
		// The directories of an archive's URL may have the version too.
		place = archiveName(place)
	}
	place = path.Join(u.Host, place)
	a.Name, a.Location = path.Base(place), u.Scheme+"://"+place
	return nil
}

func (a *Argument) setArchive(typed string) (err error) {
	if a.Name != "" {
		return ErrSeveralCharts
	}
	if a.Archive, err = disk.Absolute(typed); err != nil {
		return fmt.Errorf("locating %s: %w", typed, err)
	}
	// Faults are left to the reads.
	content, _ := disk.ReadFile(typed)
	files, _ := chartfiles.Archive(bytes.NewReader(content))
	a.Name = cmp.Or(nameOf(files), archiveName(filepath.ToSlash(typed)))
	return nil
}

// archiveName returns the chart that the name of an archive stands for.
func archiveName(file string) string {
	return cmp.Or(archiveEnd.ReplaceAllString(path.Base("/"+file), ""), "chart")
}

// nameOf returns the name in a chart's Chart.yaml, or "" if that cannot be a source.
func nameOf(files []chartspec.File) string {
	if name, _ := chartfiles.Name(files); fs.ValidPath(name) && name != "." && !strings.Contains(name, "/") {
		return name
	}
	return ""
}

func (a *Argument) checkValues(stdin io.Reader) error {
	for i, file := range a.ValueFiles {
		if file == "-" && slices.Contains(a.ValueFiles[:i], file) {
			return errors.New(`standard input can be read only once; give "-" once`)
		}
		roots, err := fswalk.NewRoots([]string{file}, stdin)
		if err != nil {
			return fmt.Errorf("a file of values: %w", err)
		}
		a.valueFiles = append(a.valueFiles, roots[0])
	}
	for i, setting := range slices.Concat(a.Set, a.SetString) {
		// Helm's error would quote it.
		if _, err := strvals.Parse(setting); err != nil {
			return fmt.Errorf(`value %d of those that are set cannot be read; write "key=value", with a backslash before a comma in the value`, i+1)
		}
	}
	return nil
}

// Read returns the chart, less its Source. dir is its directory, unless it is remote or an archive.
func (a *Argument) Read(files *Files, dir string) (c chartspec.Chart, faults []error) {
	if c.Ref = a.Ref; c.Ref.Chart == "" {
		var err error
		if c.Files, err = files.Chart(cmp.Or(dir, a.Archive), nil); errors.Is(err, errMissing) {
			faults = append(faults, fmt.Errorf("%s: %w; create it, or correct the path", filepath.Base(a.Archive), fs.ErrNotExist))
		} else if err != nil {
			faults = append(faults, err)
		}
	}
	for i, name := range a.ValueFiles {
		text, err := a.readValues(files, i)
		if errors.Is(err, errMissing) || errors.Is(err, errDirectory) {
			err = fmt.Errorf("the values in %s: %w", name, err)
		}
		if err != nil {
			faults = append(faults, err)
		}
		c.Values = append(c.Values, chartdoc.FileValues(words.Place(name, 0), text))
	}
	if len(a.Values) > 0 {
		c.Values = append(c.Values, chartspec.Values{Name: "the inline values", YAML: a.Values})
	}
	c.Release, c.SkipCRDs = a.Release, a.SkipCRDs
	for _, setting := range collections.Filter(a.Set, isSet) {
		c.Values = append(c.Values, chartspec.Values{Name: "--set", Set: setting})
	}
	for _, setting := range collections.Filter(a.SetString, isSet) {
		c.Values = append(c.Values, chartspec.Values{Name: "--set-string", SetString: setting})
	}
	return c, faults
}

func isSet(setting string) bool { return setting != "" }

func (a *Argument) readValues(files *Files, i int) (chartdoc.Text, error) {
	name := a.ValueFiles[i]
	pipe, ok := a.valueFiles[i].Pipe()
	if !ok || files.scan.within.All != "" {
		return files.Values(name, nil)
	}
	content, err := pipe.ReadStream(files.scan.ctx)
	if err != nil {
		return chartdoc.Text{}, fmt.Errorf("the values in %s: %w", words.Place(name, 0), err)
	}
	return files.scan.plain(name, name, content, true)
}

// Path returns how a set is to remember a remote chart or an archive that has been read. It
// reports false if the archive could not be.
func (a *Argument) Path(c chartspec.Chart) (origin.Path, bool) {
	location := a.Location
	if a.Archive != "" {
		location = cmp.Or(nameOf(c.Files), a.Name) + ".tgz"
	}
	return origin.ChartPath(location), a.Archive == "" || len(c.Files) > 0
}
