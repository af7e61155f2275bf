id: windows-paging-file
title: Windows ran out of virtual memory (error 1455)
reply: comment
match:
  - message: '(WinError|os error|Windows ?Error|\[Error)\W{0,3}1455\b'
  - message: 'pag(ing|e) ?file is too small|页面文件太小|頁面檔太小|分頁檔太小|Auslagerungsdatei ist zu klein|Файл подкачки слишком мал|ページング ?ファイルが小さすぎ|페이징 파일이 너무 작'
  - message: 'fichier de pagination est insuffisant|archivo de paginaci.n es demasiado peque|arquivo de pagina..o . muito pequeno'
  - message: 'file di paging . troppo piccolo|wisselbestand is te klein|Plik stronicowania jest za ma|disk belle.i dosyas. .ok k...k|Str.nkovac. soubor je .{0,30}mal|V.xlingsfilen .r f.r liten'
  - message: 'shared (file|event).{0,100}error code\W{0,4}1455\b'
overrides: [windows-dll-load, cuda-library-missing, shared-library-missing, cudnn-failure, worker-exited, host-oom]
cause: Windows cannot promise more memory than RAM plus the paging file, and that total is used up. Each worker process that loads the GPU libraries can claim gigabytes, so any DLL named in the message is not itself at fault.
fixes:
  - text: Use fewer worker processes, for example `num_workers=0` or 2.
    presumes: [python, pytorch]
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: Enlarge the paging file under System Properties > Advanced > Performance > Settings > Advanced > Virtual memory > Change. Clear "Automatically manage paging file size for all drives", set a custom size, then restart Windows.
    presumes: own-machine
    tried: '(increas|enlarg|rais|chang|set)\w*[^.\n]{0,20}(pag(ing|e) ?file|virtual memory)'
  - text: Close other large programs and leftover Python processes, and check that the drive with the paging file has room for it to grow.
    presumes: own-machine
sources:
  - 'MicrosoftDocs/windows-itpro-docs: windows/client-management/determine-appropriate-page-file-size.md'
  - 'pytorch: aten/src/ATen/MapAllocator.cpp'
  - 'MicrosoftDocs/SupportArticles-docs: support/windows-client/performance/slow-page-file-growth-memory-allocation-errors.md'
examples:
  match:
    - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\env\torch\lib\cudnn_adv_infer64_8.dll" or one of its dependencies.'
    - 'ImportError: DLL load failed while importing _ufuncs: The paging file is too small for this operation to complete.'
    - "RuntimeError: Couldn't open shared file mapping: <torch_812_3096118220>, error code: <1455>"
    - 'OSError: The paging file is too small for this operation to complete. (os error 1455)'
    - 'ImportError: DLL load failed: Il file di paging è troppo piccolo per essere completato.'
  no_match:
    - 'OSError: [WinError 126] The specified module could not be found.'
    - "RuntimeError: Couldn't open shared event: <torch_812_3096118220_event>, error code: <2>"
    - "RuntimeError: Couldn't open shared file mapping: <torch_77_1200>, error code: <87>"
