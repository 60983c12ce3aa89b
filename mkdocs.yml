site_name: Okey School
site_description: Learn Okey and 101 by playing, with live tiles that say why a move is right or wrong.
# Optional: every link is relative, so the site works from any host and any path.
site_url: !ENV [OKEY_SITE_URL, null]

theme:
  name: material
  custom_dir: theme
  font: false
  favicon: logo.svg

exclude_docs: |
  /project/
  *.yml

watch:
  - theme

hooks:
  - build_scripts/mkdocs_hook.py
  - theme/hooks/selection.py
  - theme/hooks/search.py
  - theme/hooks/styles.py

validation:
  nav:
    omitted_files: warn
  links:
    absolute_links: warn
    anchors: warn

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc:
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }
      toc_depth: 3
  - pymdownx.details
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true

plugins:
  - okey
  - i18n:
      reconfigure_search: false
      languages:
        - locale: en
          name: English
          default: true
        - locale: tr
          name: Türkçe
          site_name: Okey Okulu
          site_description: Okey ve 101'i oynayarak öğren. Taşlar, her hamlenin neden doğru ya da yanlış olduğunu söyler.
          nav_translations:
            Learn Okey: Okey öğren
            Learn 101: 101 öğren
            Play well: İyi oyna
            Practise: Pratik yap
            Tools: Araçlar
            Look up: Başvuru
            For your site: Kendi siten için
            For programmers: Programcılar için
        - locale: ar
          name: العربية
          site_name: مدرسة الأوكي
          site_description: تعلّم الأوكي و101 باللعب، مع أحجار تفاعلية تشرح لك لماذا تصحّ الحركة أو لا تصحّ.
          nav_translations:
            Learn Okey: تعلّم الأوكي
            Learn 101: تعلّم 101
            Play well: أتقن اللعب
            Practise: تدرّب
            Tools: أدوات
            Look up: مراجع
            For your site: لموقعك
            For programmers: للمبرمجين

nav:
  - index.md
  - course.md
  - Learn Okey:
      - learn/okey/tiles.md
      - learn/okey/indicator.md
      - learn/okey/runs.md
      - learn/okey/sets.md
      - learn/okey/turn.md
      - learn/okey/winning.md
      - learn/okey/discarding.md
      - learn/okey/traditional.md
  - Learn 101:
      - learn/101/counting.md
      - learn/101/pairs.md
      - learn/101/laying-off.md
      - learn/101/laying-off-okey.md
      - learn/101/exchange.md
      - learn/101/freed-okey.md
      - learn/101/worked-example.md
      - learn/101/scoring.md
  - Play well:
      - learn/strategy/okey.md
      - learn/strategy/101.md
      - learn/strategy/mistakes.md
  - Practise:
      - play.md
      - puzzles.md
      - progress.md
  - Tools:
      - tools/rack-lab.md
      - tools/layoff.md
      - tools/score-sheet.md
      - tools/house-rules.md
  - Look up:
      - lookup/okey-rules.md
      - lookup/101-rules.md
      - lookup/glossary.md
      - lookup/questions.md
  - For your site:
      - embedding/builder.md
      - embedding/guide.md
      - reference/widgets.md
  - For programmers:
      - reference/requests.md
      - reference/python.md
      - reference/cli.md
  - about.md
