id: python2-code
title: The failing line is written for Python 2
reply: comment
tfidf: false
match:
  - message: 'Missing parentheses in call to \W?(print|exec)\b|name \W?(xrange|unicode|basestring|raw_input|unichr|execfile)\W? is not defined'
  - message: 'No module named \W?(cPickle|cStringIO|StringIO|urllib2|ConfigParser|Queue|Tkinter|urlparse|httplib|HTMLParser)\W?($| )'
    type: 'ModuleNotFoundError'
  - message: '\Wdict\W? object has no attribute \W?(iteritems|itervalues|iterkeys|has_key)\b|module \W?(urllib\W? has no attribute \W?url(retrieve|open)|sys\W? has no attribute \W?setdefaultencoding)'
cause: The failing line uses syntax or a name that exists only in Python 2.
fixes:
  - text: Look for a newer release of the package that pip was building. If it is only a dependency that Python 3 does not need, install with `--no-deps` and add the others by hand.
    cause: pip is building a package whose `setup.py` runs only on Python 2.
    when: {frame: 'setup\.py', context: 'egg_info|pip-(install|build)'}
    sure: true
  - text: Write `print(...)` with parentheses.
    when: {message: 'Missing parentheses'}
  - text: >-
      Change the line: `xrange` is now `range`, `unicode` and `basestring` are `str`, `raw_input` is `input`,
      `.iteritems()` is `.items()`, `cPickle` is `pickle` and `urllib2` is `urllib.request`.
    when: {message: 'not defined|No module|no attribute'}
  - text: >-
      If the line is in a dependency, install a newer release of it. If the whole project is for Python 2, run it there:
      `conda create -n py27 python=2.7`.
    presumes: [python, shell]
sources:
  - https://docs.python.org/3/whatsnew/3.0.html
examples:
  match:
    - 'SyntaxError: Missing parentheses in call to ''print''. Did you mean print("done")?'
    - "NameError: name 'xrange' is not defined"
    - "ModuleNotFoundError: No module named 'cPickle'"
  no_match:
    - "NameError: name 'unicode_type' is not defined"
    - "AttributeError: 'DataFrame' object has no attribute 'iteritems'"
